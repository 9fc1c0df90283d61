#pragma once

#include "gfx/fireballs.h"
#include "gfx/particles.h"
#include "gfx/ripples.h"
#include "gfx/shake.h"
#include "ui/captions.h"

namespace quartet {

/// A view's short-lived visual effects. None of them affects the game.
struct Effects {
  Fireballs fireballs;
  Ripples ripples;
  Particles particles;
  Captions captions;
  Shake shake;

  void clear() { *this = {}; }

  void tick() {
    fireballs.tick();
    ripples.tick();
    particles.tick();
    captions.tick();
    shake.tick();
  }

  void draw(const Painter& painter, Point origin, Rect window, float progress = 1) const {
    fireballs.draw(painter.canvas, origin, progress);
    ripples.draw(painter.canvas, origin, progress);
    particles.draw(painter.canvas, origin, progress);
    captions.draw(painter, origin, window);
  }
};

}  // namespace quartet
