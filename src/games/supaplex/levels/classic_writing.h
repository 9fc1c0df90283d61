#pragma once

#include <string>
#include <vector>

#include "games/supaplex/levels/level_set.h"

// Each of these fails, and says what it is, if the format cannot hold something that play depends
// on, a demo or the title.

namespace quartet::supaplex::classic {

Result<std::string> write_sp(const Level& level);
Result<std::string> write_mpx(const LevelSet& set);
/// LEVELS.DAT and its like.
Result<std::string> write_set(const std::vector<Level>& levels);

/// The keys of the level's text that these formats have no place for, such as "author".
std::vector<std::string> keys_left_out(const Level& level);

}  // namespace quartet::supaplex::classic
