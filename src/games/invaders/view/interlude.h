#pragma once

#include <functional>
#include <string_view>
#include "games/invaders/rules/state.h"
#include "games/invaders/view/battle_layout.h"
#include "ui/painter.h"

namespace quartet::invaders {

/// The row of the field that a band opens from.
inline constexpr int band_y = 150;

/// Where the tally is shown, and the upgrades after it.
inline Rect tally_band(const BattleLayout& layout) { return layout.strip_around(band_y, 190); }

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

/// Draws the `tally_band` with its title, as far as it is open, and has `draw_body` fill it.
void draw_sheet(const FieldOverlay& overlay, const State& state, std::string_view title,
                const std::function<void(Rect band)>& draw_body);
/// Between levels, draws the tally. Rules without one get a banner that names the next level.
void draw_interlude(const FieldOverlay& overlay, const State& state);

/// Names the level's place during its first seconds.
void draw_level_title(const FieldOverlay& overlay, const State& state, Ticks level_ticks);

}  // namespace quartet::invaders
