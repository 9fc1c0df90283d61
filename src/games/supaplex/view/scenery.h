#pragma once

#include "games/supaplex/rules/state.h"
#include "gfx/canvas.h"

namespace quartet::supaplex {

/// The background of the title and ending screens: a real level that runs with its hero hidden.
class Scenery {
 public:
  Scenery();

  Ticks time() const { return state_.tick; }
  void tick();
  void draw(Canvas& canvas) const;

 private:
  State state_;
};

}  // namespace quartet::supaplex
