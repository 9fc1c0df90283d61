#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "run/input_log.h"
#include "run/simulation.h"

namespace quartet {

/// Finds the state at any tick of an input log, by playing on from the nearest snapshot. It takes
/// the snapshots while it indexes the log, and checks the log's marks on the way.
class History {
 public:
  /// `start` is the simulation before its first tick.
  explicit History(SimulationPtr start);

  /// Up to this tick, seeking is quick.
  Ticks indexed() const { return indexed_; }
  const Simulation& last_indexed() const { return *front_; }
  /// The first tick of the first block that did not play as it was recorded.
  std::optional<Ticks> first_bad_tick() const { return first_bad_tick_; }
  /// Roughly how much memory the snapshots take.
  std::size_t bytes() const { return snapshots_.size() * snapshot_bytes_; }

  /// Indexes one more tick. Returns false if there is none.
  bool index(const InputLog& inputs);
  SimulationPtr state_at(const InputLog& inputs, Ticks tick);
  /// Returns the state at `tick`, which must be indexed, and forgets all that came after it.
  SimulationPtr rewind_to(const InputLog& inputs, Ticks tick);

 private:
  struct Snapshot {
    Ticks tick = 0;
    std::shared_ptr<const SimulationPtr> state;  // Copies of a history share it.
  };

  void drop_every_other_snapshot();

  std::vector<Snapshot> snapshots_;  // One every `spacing_` ticks, from the start.
  Ticks spacing_ = Ticks{5} * ticks_per_block;
  std::size_t snapshot_bytes_ = 0;
  // Closely spaced snapshots just before the last tick sought, so that rewinding further is cheap.
  std::vector<Snapshot> recent_;
  SimulationPtr front_;
  Ticks indexed_ = 0;
  std::optional<Ticks> first_bad_tick_;
};

}  // namespace quartet
