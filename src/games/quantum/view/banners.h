#pragma once

#include <string>
#include <string_view>

#include "games/quantum/rules/state.h"
#include "games/quantum/view/field.h"
#include "ui/painter.h"

namespace quartet::quantum {

// Words that appear over the field for a moment.

/// Whether the ship is just past a gate, and still short of the first obstacles.
bool is_at_gate(const State& state);
Rect place_of_banner(const Field& field);
/// Names the sector or the trial.
void draw_place_banner(const Painter& painter, Rect place, const State& state);

/// Where the trade-off is shown, behind a ship at that height, so that it hides nothing ahead.
Rect place_of_card(const Field& field, int ship_y);

/// A short line in a box, at the end of the field that the ship leaves behind.
Rect place_of_news(const Field& field, std::string_view words);
void draw_news(const Painter& painter, Rect box, std::string_view words, Color color);

/// `beat` is the number to show, and `percent` how much of its time has passed.
void draw_countdown_number(const Painter& painter, Point centre, int beat, int percent);

std::string describe_daring(const Daring& daring, const Translator& tr);

/// In seconds, as "34.57": trials are decided by less than the usual tenth.
std::string format_trial_time(Ticks time);
/// A difference in time, as "+0.35" or "-1.20", and its colour.
std::string format_gap(Ticks gap);
Color color_of_gap(Ticks gap);

}  // namespace quartet::quantum
