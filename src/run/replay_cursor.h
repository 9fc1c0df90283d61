#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "run/run.h"

namespace quartet {

/// Why a replay fails verification.
struct Mismatch {
  Ticks second = 0;  ///< The first that is wrong, from 1.
  Error cause;
};

/// A position in a replay, which can step forward or seek. It also verifies the replay.
class ReplayCursor {
 public:
  static Result<ReplayCursor> open(Replay replay, RuleSets rule_sets);
  /// Opens a run in play, which must have its inputs, and reuses what the run has indexed.
  ReplayCursor(const Run& run, std::int64_t date) : ReplayCursor(run.replay(date), run.history()) {}

  const Replay& replay() const { return replay_; }
  const Simulation& simulation() const { return *simulation_; }
  const History& history() const { return history_; }
  Ticks position() const { return position_; }
  /// Once indexing has found a wrong second, the replay ends with it: the rest means nothing.
  Ticks length() const {
    return history_.first_bad_tick() ? history_.indexed() : replay_.result.ticks;
  }

  /// Indexes and checks one more tick. Returns false if there is none.
  bool index();
  std::int64_t percent_indexed() const {
    return 100 * history_.indexed() / std::max<Ticks>(1, length());
  }
  /// Call it once all is indexed. Returns nullopt if the replay is genuine.
  std::optional<Mismatch> mismatch() const;

  /// Plays one tick. Returns false at the end of the replay.
  bool step();
  /// The input that `step` would play. The cursor must not be at the end.
  InputCode next_input() const { return inputs().at(position_); }
  void seek(Ticks tick);
  /// The run up to here, for the player to go on with.
  Run take_over() const;

 private:
  ReplayCursor(Replay replay, History history);
  // NOLINTNEXTLINE(bugprone-unchecked-optional-access): `open` has checked.
  const InputLog& inputs() const { return *replay_.inputs; }

  Replay replay_;
  History history_;
  SimulationPtr simulation_;
  Ticks position_ = 0;
};

}  // namespace quartet
