#pragma once

#include <span>
#include <vector>

#include "core/random.h"
#include "gfx/canvas.h"

namespace quartet {

/// A ball of fire that flashes, burns down and ends as smoke.
struct Fireball {
  static constexpr int life_ticks = 30;

  Point centre;
  int side = 0;  ///< About how wide the fireball gets, in px.
  int age_ticks = 0;
  Random shape;
};

/// Draws the fireballs one colour at a time, so that neighbours merge into one cloud.
void draw_fireballs(Canvas& canvas, std::span<const Fireball> fireballs, Point origin = {},
                    float progress = 1);

/// A set of fireballs. Each ages on `tick`, and is removed when it has burnt out.
class Fireballs {
 public:
  void emit(Point centre, int side) { burning_.push_back({centre, side, 0, Random::at(centre)}); }
  void tick();
  void draw(Canvas& canvas, Point origin, float progress = 1) const {
    draw_fireballs(canvas, burning_, origin, progress);
  }

 private:
  std::vector<Fireball> burning_;
};

}  // namespace quartet
