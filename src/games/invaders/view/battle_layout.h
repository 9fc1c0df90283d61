#pragma once

#include "games/invaders/rules/field.h"
#include "ui/painter.h"

namespace quartet::invaders {

/// The least room for the field and the HUD.
inline constexpr LeastSize view_size{.upright = {320, 268}, .fills_upright = true};

/// Where the parts of a battle lie on the stage.
struct BattleLayout {
  /// How many of the field's px make one of the stage's. Upright, the field has fine pixels.
  int shrink = 1;
  Point origin;  ///< Where the field's 0, 0 is.
  Rect frame;    ///< Holds the field. Nothing that takes part shows outside it.
  Rect hud;      ///< The black bar over the field.
  Rect level_line;
  Rect score_line;
  Rect meter_line;
  Rect power_line;
  int powers_width = 0;  ///< How much of each end of `power_line` a player has.

  Point to_stage(Point in_field) const { return origin + in_field / shrink; }
  Point to_field(Point on_stage) const { return (on_stage - origin) * shrink; }
  Rect field() const {
    return Rect::at(to_stage(arena.corner()), {arena.width / shrink, arena.height / shrink});
  }
  /// A part of the stage, in the px of the canvas that the field is drawn on.
  Rect in_field_px(Rect area) const {
    return Rect::at(area.corner() * shrink, area.size() * shrink);
  }
  /// A strip across the field and below the HUD, as near to the field's row `y` as it can be.
  Rect strip_around(int y, int height) const {
    return {frame.x, std::max({hud.bottom(), frame.y, to_stage({0, y}).y - height / 2}),
            frame.width, height};
  }
};

BattleLayout lay_out_battle(const Stage& stage, Rect room);

}  // namespace quartet::invaders
