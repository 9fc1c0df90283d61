#pragma once

#include "input/bindings.h"
#include "run/run.h"

namespace quartet {

/// Turns a player's actions into one input a tick. A press is kept until a tick has used it.
class GameControls {
 public:
  virtual ~GameControls() = default;

  virtual void on_action(ActionEvent event) = 0;
  /// One player's input for the simulation's next tick. Call it once a tick for each player.
  virtual InputCode next_input(const Simulation& simulation, int player) = 0;
  /// Forgets everything that is held or pending. `run` is about to go on.
  virtual void reset(const Run& run) = 0;
};

}  // namespace quartet
