#pragma once

#include "games/quantum/rules/state.h"
#include "ui/painter.h"

namespace quartet::quantum {

// The HUD is a strip across the top of the stage.

/// The strip, and on its left half the lives, the trade-off, the speed and the fuel.
void draw_gauges(const Painter& painter, const State& state);

/// The right half: the progress, the time and the score.
void draw_progress(const Painter& painter, const State& state);

/// The HUD's balance, which weighs the cloud's size against the spread of the speed, at twice the
/// size and with its two sides named.
void draw_trade_off_card(const Painter& painter, Point corner, int uncertainty);

}  // namespace quartet::quantum
