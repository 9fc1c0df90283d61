#pragma once

#include <string>
#include <vector>

#include "games/supaplex/levels/level_set.h"

// Each writer fails if its format cannot hold the demo, the title, or something that play depends
// on. The error names what does not fit.

namespace quartet::supaplex::classic {

Result<std::string> write_sp(const Level& level);
Result<std::string> write_mpx(const LevelSet& set);
/// LEVELS.DAT and its like.
Result<std::string> write_set(const std::vector<Level>& levels);

/// The keys of the level's text that these formats have no place for, such as "author".
std::vector<std::string> keys_left_out(const Level& level);

}  // namespace quartet::supaplex::classic
