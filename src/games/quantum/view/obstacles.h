#pragma once

#include <span>

#include "games/quantum/rules/obstacle.h"
#include "games/quantum/view/places.h"

namespace quartet::quantum {

/// Draws the obstacles of one chunk, whose top left is at `origin` on the canvas.
void draw_obstacles(Canvas& canvas, Point origin, std::span<const Obstacle> obstacles, int clock,
                    const SectorStyle& look, bool flashing = false);

}  // namespace quartet::quantum
