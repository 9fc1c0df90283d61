#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>

#include "run/input_log.h"
#include "run/run_flags.h"
#include "run/simulation.h"

namespace quartet {

/// A run of any game, written down: how to play it again, and how that must end.
struct Replay {
  std::string game;
  std::string rule_set;   ///< `RulesInfo::name`.
  int rules = 1;          ///< The version of that rule set.
  std::int64_t date = 0;  ///< Unix time, in seconds.
  SharedJson setup;
  RunFlags flags;
  std::optional<InputLog> inputs;  ///< Only the replay inside a `Save` may have lost it.
  Status result;
  std::string hash;  ///< The last state's.
  std::string seal;  ///< A checksum of all the rest: `seal_of` at the time of recording.

  /// Older releases stored whatever the clock said, and the seal keeps that from being corrected.
  std::int64_t date_to_show() const { return std::min(date, last_date); }
};

std::string seal_of(const Replay& replay);

Json replay_to_json(const Replay& replay);
/// Checks the form and the limits. Only a `ReplayCursor` can tell whether the replay is genuine.
Result<Replay> replay_from_json(const Json& json);

/// A result by itself, without its level.
Json result_to_json(const Status& result);
Result<Status> result_from_json(const Json& json);

/// Finds the rule set that a replay was played under. One that this build lacks, or lacks that
/// version of, is `ErrorKind::newer`.
Result<const RuleSet*> rule_set_of(const Replay& replay, RuleSets rule_sets);
/// The replay's simulation, before its first tick.
Result<SimulationPtr> start_of(const Replay& replay, RuleSets rule_sets);

}  // namespace quartet
