#pragma once

#include <optional>
#include <vector>

#include "games/quantum/model/medals.h"
#include "games/quantum/rules/rules.h"
#include "model/score_board.h"
#include "run/replay.h"

namespace quartet::quantum {

/// The table of the campaign or of the endless mode.
ScoreBoard score_board(Mode mode);
/// A trial's table, which only finished runs enter. `number` counts from 1.
ScoreBoard trial_board(int number);

/// The best medal won in that trial, under any version of the rules.
std::optional<Medal> best_medal(Storage& storage, int number);
/// The replay of an entry of that trial's table, if it can be read.
std::optional<Replay> trial_replay(Storage& storage, int number, const HighScore& entry);
std::optional<Replay> best_trial_replay(Storage& storage, int number);
/// Plays a trial's replay to learn its split times. There are none without a sound replay.
std::vector<Ticks> splits_of(const std::optional<Replay>& replay);

}  // namespace quartet::quantum
