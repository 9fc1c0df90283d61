#pragma once

#include "games/quantum/rules/state.h"
#include "ui/painter.h"

namespace quartet::quantum {

/// The background of a strip of the HUD. Where that lies over the field, the field shows through.
void draw_hud_strip(Canvas& canvas, Rect strip, Rect field);

/// The lives, the cloud's size, the speed and the fuel. `area` is at least 320 px wide.
void draw_gauges(const Painter& painter, Rect area, const State& state);

/// The route, the place's name, the time and the score. `area` is at least 305 px wide.
void draw_progress(const Painter& painter, Rect area, const State& state);

inline constexpr Size trade_off_card_size{168, 64};
/// A balance that weighs the cloud's size against the spread of the speed.
void draw_trade_off_card(const Painter& painter, Point corner, int uncertainty);

}  // namespace quartet::quantum
