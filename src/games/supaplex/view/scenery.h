#pragma once

#include "games/supaplex/scene/scene.h"
#include "gfx/canvas.h"
#include "run/simulation.h"

namespace quartet::supaplex {

/// The background of the title and ending screens: a real level that runs with its hero hidden.
/// It lies at the foot of the canvas, and still earth continues it to the sides and the top.
class Scenery {
 public:
  Scenery();

  Ticks time() const { return scene_.ticks; }
  void tick();
  void draw(Canvas& canvas) const;

 private:
  SimulationPtr simulation_;
  Scene scene_;
};

}  // namespace quartet::supaplex
