#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "run/input_log.h"
#include "run/json.h"
#include "run/rules.h"
#include "run/run_flags.h"

namespace quartet {

/// A run of any game, written down: how to play it again, and how that must end.
struct Replay {
  std::string game;
  int rules = 1;
  std::int64_t date = 0;  ///< Unix time, in seconds.
  Json setup;
  RunFlags flags;
  std::optional<InputLog> inputs;  ///< Only the replay inside a `Save` may have lost it.
  Status result;
  std::string hash;  ///< Of the last state.
  std::string seal;  ///< `seal_of` all the rest, as it was when the run was recorded.
};

std::string seal_of(const Replay& replay);

Json replay_to_json(const Replay& replay);
/// Checks its form and its limits. Whether it is true, only playing it can tell.
Result<Replay> replay_from_json(const Json& json);

/// Why a replay is not true.
struct Mismatch {
  Ticks second = 0;  ///< The first that is wrong, from 1.
  std::string cause;
};

/// Compares what a replay claims with the end that its inputs have led to.
std::optional<Mismatch> compare_end(const Replay& replay, const Status& status,
                                    std::string_view state_hash);

/// The setup, if the replay is of these rules and safe to start.
template <GameRules R>
Result<typename R::Setup> setup_of(const Replay& replay) {
  if (replay.game != R::id) return fail("this is not a run of {}", R::id);
  if (replay.rules > R::version)
    return fail(ErrorKind::newer, "it was played under the rules of a newer Quartet");
  typename R::Setup setup;
  const auto read = read_json(replay.setup, setup).and_then([&] { return R::check(setup); });
  if (!read) return pass_on(read, "setup");
  return setup;
}

}  // namespace quartet
