#include "games/supaplex/files/campaign.h"

#include <algorithm>

namespace quartet::supaplex {
namespace {

std::vector<Level> read_campaign() {
  std::vector<Level> levels;
  for (const Asset& file : assets_in("supaplex/levels/")) {
    Setup& setup = levels.emplace_back(must(parse_level(TextFile::of(file)))).setup;
    const auto name_start = file.name.find('-') + 1;
    setup.name = file.name.substr(name_start, file.name.rfind('.') - name_start);
    setup.level = static_cast<int>(levels.size());
  }
  return levels;
}

}  // namespace

const std::vector<Level>& campaign() {
  static const std::vector<Level> levels = read_campaign();
  return levels;
}

const Level* level_after(const Setup& setup) {
  const auto is_this = [&](const Level& level) { return level.setup.name == setup.name; };
  const auto found = std::ranges::find_if(campaign(), is_this);
  return campaign().end() - found > 1 ? &found[1] : nullptr;
}

}  // namespace quartet::supaplex
