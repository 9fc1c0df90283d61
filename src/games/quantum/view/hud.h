#pragma once

#include "games/quantum/rules/state.h"
#include "ui/painter.h"

namespace quartet::quantum {

/// The speed with its spread, the cloud's size and the fuel, along the bottom of `window`.
void draw_gauges(const Painter& painter, Rect window, const State& state);

/// Draws the lives at the top left of `window`.
void draw_lives(Canvas& canvas, Rect window, int lives);

/// Draws the progress through the campaign, the time and the score.
void draw_progress(const Painter& painter, const State& state);

/// Draws nothing unless the ship is just past a gate.
void draw_sector_name(const Painter& painter, const State& state);

}  // namespace quartet::quantum
