#pragma once

#include <optional>
#include <span>

#include "games/quantum/rules/state.h"
#include "gfx/canvas.h"

namespace quartet::quantum {

/// Draws the cloud, which is exactly the disc that the ship can jump into, and the countdown ring.
/// The cloud shimmers red where the ship would land on one of `solids`, which are in canvas
/// subpixels. If it reaches through a barrier, only the part beyond `tunnel_distance` is lit.
void draw_cloud(Canvas& canvas, Point centre, const State& state, std::span<const Shape> solids,
                std::optional<int> tunnel_distance);

/// Animates a jump: the cloud at `from` collapses onto `to`. `progress` runs from 0 to 100.
void draw_collapse(Canvas& canvas, Point from, int radius, Point to, int progress);

}  // namespace quartet::quantum
