#pragma once

#include <cstdint>
#include <optional>

#include "run/history.h"
#include "run/save.h"

namespace quartet {

/// One attempt at a game: its simulation, and every input since the start.
class Run {
 public:
  /// A new run. `start` is the simulation before its first tick.
  explicit Run(SimulationPtr start, RunFlags flags = {}, Purpose purpose = {});
  /// Goes on with a stored run. `inputs` must lead to `now`.
  Run(SimulationPtr now, std::optional<InputLog> inputs, RunFlags flags);
  /// Refuses a save that is not safe to go on with.
  static Result<Run> load(const Save& save, RuleSets rule_sets);

  Save save(std::int64_t date) const { return {replay(date), simulation_->state_json(), purpose_}; }
  Replay replay(std::int64_t date) const;
  /// A new attempt with the same purpose, and with another `seed` if one is given.
  Run again(std::optional<std::uint32_t> seed = std::nullopt) const;

  const Simulation& simulation() const { return *simulation_; }
  Status status() const { return simulation_->status(); }
  bool over() const { return status().outcome != Outcome::playing; }
  const RunFlags& flags() const { return flags_; }
  RunFlags& flags() { return flags_; }
  const Purpose& purpose() const { return purpose_; }
  Purpose& purpose() { return purpose_; }
  /// The simulation as it was before the first tick.
  SimulationPtr start() const { return simulation_->restart(simulation_->version(), std::nullopt); }
  /// Nullopt once the run is too long for a replay, or for rewinding.
  const std::optional<InputLog>& inputs() const { return inputs_; }
  void drop_inputs() { inputs_.reset(); }

  /// Plays one tick. Does nothing once the run is over.
  void step(InputCode input);

  const History& history() const { return history_; }
  /// Indexes one more tick for rewinding. Returns false if there is none.
  bool index() { return inputs_ && history_.index(*inputs_); }
  /// `tick` must be indexed.
  void rewind_to(Ticks tick);

 private:
  History history_;
  SimulationPtr simulation_;
  std::optional<InputLog> inputs_{std::in_place};
  RunFlags flags_;
  Purpose purpose_;
};

/// A new run that counts for records only if it starts on level 1.
Run new_run(SimulationPtr start);

}  // namespace quartet
