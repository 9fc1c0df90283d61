#pragma once

#include <string>

#include "core/ticks.h"
#include "games/quantum/view/camera.h"
#include "games/quantum/view/places.h"
#include "ui/painter.h"

namespace quartet::quantum {

// What stands in the world and is neither an obstacle nor a pickup. `top` is where a landmark meets
// the top of the world, on the canvas.

/// A wall, with arrows that show the way to a player who has turned back.
void draw_start_line(Canvas& canvas, Point top);
void draw_gate(Canvas& canvas, Point top, const SectorStyle& next, Ticks time);
void draw_finish_line(Canvas& canvas, Point top, Ticks time);

struct Pennant {
  std::string label;
  Color color;
};
/// A dashed line across the course at `world_x`, in px. It is drawn on the stage, after the world
/// has been turned, so that its pennant can be read. A pennant that touches `message` is left out.
void draw_marker(const Painter& painter, const Camera& camera, std::int64_t world_x,
                 const Pennant& pennant, Rect message);

void draw_barrier(Canvas& canvas, Rect barrier, Ticks time);
void draw_slow_zone(Canvas& canvas, Rect zone, Ticks time);
void draw_mire(Canvas& canvas, Rect mire, Ticks time);
/// The collapse that pursues the ship. It fills `window` as far as `front_x`, and no further.
void draw_chaser(Canvas& canvas, Rect window, int front_x, Ticks time);

/// Streaks that show a burst of speed. `travel` is how far the camera has come, in px.
void draw_speed_lines(Canvas& canvas, Rect window, std::int64_t travel, int burst);

}  // namespace quartet::quantum
