#pragma once

#include "model/game.h"

namespace quartet::supaplex {

const Game& game();

/// The level file, or else the pack.
const std::optional<TextFile>& file_in(const SetupOptions& options);
/// The pack, if there is a level file too. An old-style demo takes its level from it.
std::optional<TextFile> companion_in(const SetupOptions& options);

/// Shows the whole of a large level, in place of following the hero.
inline const GameSetting whole_map_setting{"shows_whole_map"};
/// How many times as fast as usual levels are played.
inline const GameSetting boost_setting{"supaplex_speed", {"1", "2", "3", "4"}};

}  // namespace quartet::supaplex
