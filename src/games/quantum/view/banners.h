#pragma once

#include <string>
#include <string_view>

#include "games/quantum/rules/state.h"
#include "ui/painter.h"

namespace quartet::quantum {

// Words that appear over the field for a moment.

/// Names the sector or the trial. It draws nothing unless the ship is just past a gate.
void draw_place_banner(const Painter& painter, const State& state);

/// A short line in a box under the HUD.
void draw_news(const Painter& painter, std::string_view words, Color color);

/// `beat` is the number to show, and `percent` how much of its time has passed.
void draw_countdown_number(const Painter& painter, int beat, int percent);

std::string describe_daring(const Daring& daring, const Translator& tr);

/// In seconds, as "34.57": trials are decided by less than the usual tenth.
std::string format_trial_time(Ticks time);
/// A difference in time, as "+0.35" or "-1.20", and its colour.
std::string format_gap(Ticks gap);
Color color_of_gap(Ticks gap);

}  // namespace quartet::quantum
