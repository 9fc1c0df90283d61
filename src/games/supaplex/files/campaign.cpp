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

bool is_former_start(std::string_view name, std::string_view start_hash) {
  // Level 13 had another map in release 0.1.0.
  return name == "handle-with-care" && start_hash == "e1c62b35a7d0cf1f";
}

}  // namespace quartet::supaplex
