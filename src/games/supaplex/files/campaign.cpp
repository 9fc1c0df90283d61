#include "games/supaplex/files/campaign.h"

namespace quartet::supaplex {

std::vector<Level> read_bundled_levels(std::string_view folder, std::string_view prefix) {
  std::vector<Level> levels;
  for (const Asset& file : assets_in(folder)) {
    Setup& setup = levels.emplace_back(must(parse_level(TextFile::of(file)))).setup;
    const auto name_start = file.name.find('-', folder.size()) + 1;
    setup.name =
        std::string(prefix).append(file.name.substr(name_start, file.name.rfind('.') - name_start));
    setup.level = static_cast<int>(levels.size());
  }
  return levels;
}

const std::vector<Level>& campaign() {
  static const std::vector<Level> levels = read_bundled_levels("supaplex/levels/");
  return levels;
}

Level released_level(int number) {
  const Level& today = campaign()[number - 1];
  for (Level& released : read_bundled_levels("supaplex/released/")) {
    released.setup.level = number;
    if (released.setup.name == today.setup.name) return released;
  }
  return today;
}

}  // namespace quartet::supaplex
