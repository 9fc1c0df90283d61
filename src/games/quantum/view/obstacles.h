#pragma once

#include <span>

#include "games/quantum/rules/obstacle.h"
#include "games/quantum/view/places.h"
#include "ui/painter.h"

namespace quartet::quantum {

/// Draws the obstacles of one chunk, whose top left is at `origin` on the canvas. Between two
/// ticks, those that move are drawn `lag` behind their phase at `clock`.
void draw_obstacles(Canvas& canvas, Point origin, std::span<const Obstacle> obstacles, int clock,
                    const SectorStyle& look, const EffectOptions& options = {}, Angle lag = 0);

}  // namespace quartet::quantum
