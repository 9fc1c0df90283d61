#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "core/ticks.h"
#include "model/par_times.h"
#include "ui/painter.h"

namespace quartet {

/// A medal that is not won yet is a dark shape.
void draw_medal(Canvas& canvas, Point centre, Medal medal, bool is_won = true);
/// `count` stars in a row, of which the first `won` are lit.
void draw_star_row(const Painter& painter, Point centre, int won, int count);

/// The three medals with their times, in a row. Those that `time` earns are ticked.
void draw_par_times(const Painter& painter, Rect row, const ParTimes& par,
                    std::optional<Ticks> time, const std::function<std::string(Ticks)>& format);

}  // namespace quartet
