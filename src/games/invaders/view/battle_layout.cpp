#include "games/invaders/view/battle_layout.h"
#include "ui/layout.h"

namespace quartet::invaders {
namespace {

constexpr int hud_line_height = 20;
constexpr int gauge_height = 15;
constexpr int side_gap = 6;
constexpr int under_arena = view_size.wide.height - arena.bottom();  // In the field's px.

// The HUD has one line over the field, and its gauges share one line under it.
BattleLayout wide_layout(Rect frame) {
  constexpr int meters_width = 220;
  const Rect hud = frame.strip(0, arena.y);
  const Rect gauges = frame.strip(arena.bottom() + 2, gauge_height).inset(side_gap, 0);
  return {.origin = frame.corner(),
          .frame = frame,
          .hud = hud,
          .level_line = hud,
          .score_line = hud.inset(8, 0),
          .meter_line = gauges.middle({meters_width, gauge_height}),
          .power_line = gauges,
          .powers_width = (gauges.width - meters_width) / 2};
}

// The HUD is at the top. It is half as wide, so each of its parts needs a line of its own. The
// field is at the bottom, near the thumb, with a little room under it for the taller tally.
BattleLayout upright_layout(Rect column) {
  constexpr int under_field = 22;
  const auto [hud, power_row, sky, frame, floor] =
      rows_of(column, {2 * hud_line_height + gauge_height + 3, gauge_height + 3, the_rest,
                       (arena.height + under_arena) / Picture::fine_factor, under_field});
  const Rect powers = power_row.strip(2, gauge_height).inset(side_gap, 0);
  return {.shrink = Picture::fine_factor,
          .origin = {frame.x, frame.y - arena.y / Picture::fine_factor},
          .frame = frame,
          .hud = hud,
          .level_line = hud.strip(0, hud_line_height),
          .score_line = hud.strip(hud_line_height - 1, hud_line_height).inset(side_gap, 0),
          .meter_line = hud.strip(2 * hud_line_height - 1, gauge_height).inset(side_gap - 2, 0),
          .power_line = powers,
          .powers_width = powers.width / 2};
}

}  // namespace

BattleLayout lay_out_battle(const Stage& stage, Rect room) {
  return stage.is_upright() ? upright_layout(centred(room, {view_size.upright.width}))
                            : wide_layout(room.middle(view_size.wide));
}

}  // namespace quartet::invaders
