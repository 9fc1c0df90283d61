#include "core/assets.h"

#include <algorithm>
#include <iterator>
#include <stdexcept>
#include <string>

namespace quartet {

Asset asset(std::string_view name) {
  const auto assets = all_assets();
  const auto found = std::ranges::find(assets, name, &Asset::name);
  if (found == assets.end()) throw std::logic_error("no asset is named " + std::string(name));
  return *found;
}

std::vector<Asset> assets_in(std::string_view folder) {
  std::vector<Asset> found;
  std::ranges::copy_if(all_assets(), std::back_inserter(found),
                       [&](const Asset& each) { return each.name.starts_with(folder); });
  return found;
}

}  // namespace quartet
