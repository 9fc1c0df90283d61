#pragma once

#include <string_view>
#include <vector>

#include "games/supaplex/levels/level.h"

namespace quartet::supaplex {

inline constexpr int chapter_count = 4;
inline constexpr int levels_per_chapter = 7;

/// The files NN-name.txt of a folder of assets/, in order. Each is named `prefix` + name.
std::vector<Level> read_bundled_levels(std::string_view folder, std::string_view prefix = "");

/// The levels of New game.
const std::vector<Level>& campaign();

/// True if an earlier release started the named level in the state with this hash. Players' runs of
/// a map that has since changed are not altered ones.
bool is_former_start(std::string_view name, std::string_view start_hash);

/// A level's chapter, from 0, which chooses its walls, boards and tune. A pack goes round the
/// chapters too.
constexpr int chapter_of(const Setup& setup) {
  return std::max(0, setup.level - 1) / levels_per_chapter % chapter_count;
}

}  // namespace quartet::supaplex
