#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "core/result.h"

namespace quartet {

/// The most files that a folder or a ZIP archive may hold.
inline constexpr std::size_t max_files_at_once = 100'000;

/// One of many files that come in together. Each is read only when its turn comes.
struct LazyFile {
  std::string name;        ///< With its folders, separated by '/'.
  std::uint64_t size = 0;  ///< In bytes.
  /// An error gives only the cause. The caller adds the name.
  std::function<Result<std::string>()> read;
  /// True if the player chose this very file. One that was found in a folder may be anything.
  bool is_named = false;

  std::string base_name() const { return name.substr(name.rfind('/') + 1); }
  /// With the last '/', or empty.
  std::string folder() const { return name.substr(0, name.rfind('/') + 1); }
};

using LazyFiles = std::vector<LazyFile>;

inline Failure too_many_files(std::string_view folder) {
  return fail("{}: it holds more than the limit of 100,000 files", folder);
}

}  // namespace quartet
