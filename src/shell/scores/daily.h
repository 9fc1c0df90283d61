#pragma once

#include <cstdint>
#include <optional>

#include "shell/scores/score_board.h"

namespace quartet {

/// Days since 1970, in UTC, so that it is the same day for everyone.
int today(const Host& host);
/// The date as a number, such as 20261225.
std::uint32_t seed_of_day(int day);

/// The board that keeps the daily challenges of the game whose board this is.
ScoreBoard daily_board(const ScoreBoard& board);
std::optional<Replay> best_replay_of_day(Storage& storage, const ScoreTable& table, int day);

}  // namespace quartet
