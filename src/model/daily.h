#pragma once

#include <cstdint>
#include <optional>

#include "model/game.h"

namespace quartet {

/// Days since 1970, in UTC, so that it is the same day for everyone.
int today(const Host& host);

/// The challenge of `day`, before its first tick, under that version of the rules.
SimulationPtr daily_start(const Game& game, int day, int rules);

/// The challenge of `day`, under the newest rules.
Run daily_run(const Game& game, int day);

/// The run that follows `run` on a restart. After a daily challenge that is today's, even if the
/// day has changed. Any other run takes `seed`, if one is given.
Run next_attempt(const Host& host, const Game& game, const Run& run,
                 std::optional<std::uint32_t> seed);

/// If `run` is a daily challenge: the best replay of its day, under its rules.
std::optional<Replay> best_replay_of_day(Storage& storage, const Game& game, const Run& run);

}  // namespace quartet
