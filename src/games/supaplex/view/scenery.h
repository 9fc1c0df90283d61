#pragma once

#include "games/supaplex/scene/scene.h"
#include "gfx/canvas.h"
#include "run/simulation.h"

namespace quartet::supaplex {

/// The background of the title and ending screens: a real level that runs with its hero hidden.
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
