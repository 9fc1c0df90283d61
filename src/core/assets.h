#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace quartet {

/// A file that the build embedded in the program.
struct Asset {
  std::string_view name;  ///< The file's path below assets/.
  std::string_view bytes;
};

/// Sorted by name. The build generates this function.
std::span<const Asset> all_assets();

/// Throws if no asset has that name, which is a bug.
Asset asset(std::string_view name);

/// The assets whose names start with `folder`, sorted by name.
std::vector<Asset> assets_in(std::string_view folder);

}  // namespace quartet
