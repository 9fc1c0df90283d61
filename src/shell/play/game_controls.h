#pragma once

#include "input/bindings.h"
#include "run/simulation.h"

namespace quartet {

/// Turns a player's actions into one input a tick. A press is kept until a tick has used it.
class GameControls {
 public:
  virtual ~GameControls() = default;

  virtual void on_action(ActionEvent event) = 0;
  /// The input for the simulation's next tick. Call it once a tick.
  virtual InputCode next_input(const Simulation& simulation) = 0;
  /// Forgets everything that is held or pending.
  virtual void reset() = 0;
};

}  // namespace quartet
