#pragma once

#include "audio/mixer.h"
#include "run/simulation.h"
#include "ui/painter.h"

namespace quartet {

/// The picture and sound of a run. One view serves every version of a game's rules.
class GameView {
 public:
  virtual ~GameView() = default;

  /// Turns the events of the tick that has just run into sounds and effects.
  virtual void react(const Simulation& simulation, Mixer& mixer) = 0;
  /// Drops the effects under way, after a rewind or a seek.
  virtual void cut_to(const Simulation& simulation) = 0;
  /// Advances the effects. Called 60 times a second, even while the rules stand still.
  virtual void tick() = 0;
  /// Draws the field and the HUD within `room`, which is at least `Frontend::view_size`, and
  /// scenery over the rest of the stage. `progress`, from 0 to 1, is how much of the last tick's
  /// movement is shown.
  virtual void draw(const Painter& painter, Rect room, const Simulation& simulation,
                    float progress) const = 0;

  /// Shows another run of the same world beside this one. Null takes it away.
  virtual void show_ghost(const Simulation* /*ghost*/) {}
};

}  // namespace quartet
