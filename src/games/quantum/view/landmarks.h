#pragma once

#include <string_view>

#include "core/ticks.h"
#include "games/quantum/view/places.h"
#include "ui/painter.h"

namespace quartet::quantum {

// What stands in the world and is neither an obstacle nor a pickup. `top` is where a landmark meets
// the top of the world, on the canvas.

/// A wall, with arrows that show the way to a player who has turned back.
void draw_start_line(Canvas& canvas, Point top);
void draw_gate(Canvas& canvas, Point top, const SectorStyle& next, Ticks time);
void draw_finish_line(Canvas& canvas, Point top, Ticks time);
/// A dashed line with a pennant, which is blank if `label` is empty.
void draw_marker(const Painter& painter, Point top, std::string_view label, Color color);

void draw_barrier(Canvas& canvas, Rect barrier, Ticks time);
void draw_mire(Canvas& canvas, Rect mire, Ticks time);
/// The collapse that pursues the ship. It fills `window` as far as `front_x`, and no further.
void draw_chaser(Canvas& canvas, Rect window, int front_x, Ticks time);

/// Streaks that show a burst of speed. `travel` is how far the camera has come, in px.
void draw_speed_lines(Canvas& canvas, Rect window, std::int64_t travel, int burst);

}  // namespace quartet::quantum
