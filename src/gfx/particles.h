#pragma once

#include <span>
#include <vector>

#include "core/random.h"
#include "gfx/canvas.h"

namespace quartet {

/// Describes a group of particles that are emitted from one point.
struct Burst {
  std::span<const Color> shades;  ///< Dark to light; a particle starts light and darkens.
  int count = 8;
  float speed = 1;      ///< The maximum, in px per tick.
  float gravity = 0;    ///< In px per tick squared.
  int life_ticks = 24;  ///< The maximum.
  int side = 2;         ///< The starting size, in px.
  int scatter = 0;      ///< How far from the emission point a particle may start, in px.
};

class Particles {
 public:
  /// `scale` enlarges all distances, for a scene drawn closer up.
  void emit(const Burst& burst, Point at, float scale = 1);
  void tick();
  /// `progress`, from 0 to 1, is how much of the last tick's move is shown.
  void draw(Canvas& canvas, Point origin, float progress = 1) const;

 private:
  struct Particle {
    std::span<const Color> shades;
    float x, y, speed_x, speed_y, gravity;
    int side, life_ticks, ticks_left;
  };

  std::vector<Particle> particles_;
  Random random_;
};

}  // namespace quartet
