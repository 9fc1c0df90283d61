#pragma once

#include "games/supaplex/rules/state.h"
#include "gfx/canvas.h"

namespace quartet::supaplex {

/// The landscape of the title and the ending: a real level, running, with its hero out of sight.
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
