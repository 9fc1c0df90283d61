#pragma once

#include "games/invaders/rules/state.h"
#include "games/invaders/view/battle_layout.h"
#include "ui/painter.h"

namespace quartet::invaders {

/// The time since the level was cleared.
inline int interlude_age(const State& state) {
  return state.tuning.interlude_ticks - state.interlude_ticks;
}

/// Whether a line of the tally appears on this tick.
bool adds_tally_line(const State& state);

/// What words over the field are drawn with. Upright, the field is on a canvas of its own.
struct FieldOverlay {
  const Painter& painter;
  Canvas& field;
  const BattleLayout& layout;

  /// Darkens the field behind `band`, and lines the band's top and bottom with `edge`.
  void draw_band(Rect band, int dark_percent, Color edge) const;
};

/// Between levels, draws the tally. Rules without one get a banner that names the next level.
void draw_interlude(const FieldOverlay& overlay, const State& state);

/// Names the level's place during its first seconds.
void draw_level_title(const FieldOverlay& overlay, const State& state, Ticks level_ticks);

}  // namespace quartet::invaders
