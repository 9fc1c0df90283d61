#pragma once

#include "games/invaders/rules/state.h"
#include "ui/painter.h"

namespace quartet::invaders {

/// The time since the level was cleared.
inline int interlude_age(const State& state) {
  return state.tuning.interlude_ticks - state.interlude_ticks;
}

/// Whether a line of the tally appears on this tick.
bool adds_tally_line(const State& state);

/// Between levels, draws the tally. Rules without one get a banner that names the next level.
void draw_interlude(const Painter& painter, const State& state);

/// Names the level's place during its first seconds.
void draw_level_title(const Painter& painter, const State& state, Ticks level_ticks);

}  // namespace quartet::invaders
