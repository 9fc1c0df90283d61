#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "run/diary.h"
#include "run/packed_inputs.h"
#include "run/replay.h"

// What a share code holds: a run, a level or a day of first tries, and who sent it.

namespace quartet {

/// Whoever opens a code has to play its run through, so that must not take long.
inline constexpr Ticks longest_shared_run = 2 * ticks_per_hour;

struct NamedResult {
  std::string name;  ///< May be empty.
  Status result;
};

struct Share {
  std::string game;
  std::string sender;  ///< May be empty.

  /// The text of a level file. It is empty in the code of a run.
  std::string level;

  /// What a run says of itself. Its setup is abridged, and it has no inputs, hash or seal.
  std::optional<Replay> claim;
  /// The input of each tick. Without them the claim cannot be checked.
  std::optional<InputCodes> inputs;
  /// What the run was played against, if it answers another code.
  std::optional<NamedResult> answers;
  /// In the code of a day: the sender's tries on it, none of them checked yet. The other members
  /// are then empty.
  std::optional<Diary> day;
};

/// A replay with no inputs makes a code that only claims its result. Fails if it does not fit.
Result<std::string> code_of_run(const Replay& replay, RuleSets rule_sets, const std::string& sender,
                                const std::optional<NamedResult>& answers = std::nullopt);
/// Fails if it does not fit.
Result<std::string> code_of_level(std::string_view game, const std::string& text,
                                  const std::string& sender);

/// `day` must have one day's tries. Fails if it does not fit.
Result<std::string> code_of_day(const Diary& day);

/// Reads the code in a text. Checks the form and the limits, but plays nothing.
Result<Share> read_share(std::string_view text);

/// The simulation of a `Share::claim`, before its first tick.
Result<SimulationPtr> start_of_claim(const Replay& claim, RuleSets rule_sets);

}  // namespace quartet
