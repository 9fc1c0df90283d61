#pragma once

#include <cstdint>
#include <optional>

#include "shell/game.h"

namespace quartet {

/// Days since 1970, in UTC, so that it is the same day for everyone.
int today(const Host& host);
/// The date as a number, such as 20261225.
std::uint32_t seed_of_day(int day);

/// The daily challenge's board, given the game's ordinary one.
ScoreBoard daily_board(ScoreBoard board);
std::unique_ptr<Screen> play_daily_challenge(Context& context, const Game& game, int day);
std::optional<Replay> best_replay_of_day(Storage& storage, const ScoreTable& table, int day);

}  // namespace quartet
