#pragma once

#include "core/fixed.h"

namespace quartet::invaders {

// The measures of the field and of all that is on it, in px.

inline constexpr Rect arena{0, 20, 640, 322};
/// The swarm turns, and a fighter stops, this far from the field's sides.
inline constexpr int side_margin = 10;
inline constexpr int left_edge = arena.x + side_margin;
inline constexpr int right_edge = arena.right() - side_margin;

inline constexpr int bonus_ship_y = 32;
inline constexpr int swarm_top_y = 56;  ///< The middle of the top row, at the start.
inline constexpr int fighter_y = 322;
/// An alien that reaches down to this line has landed.
inline constexpr int landing_line = fighter_y - 10;

inline constexpr Size alien_size{24, 18};
inline constexpr Size swarm_pitch{32, 23};
inline constexpr Size bonus_ship_size{38, 14};
inline constexpr Size drop_size{20, 20};
inline constexpr Size bullet_size{2, 10};
inline constexpr Size shot_size{4, 6};
inline constexpr int fighter_width = 24;
/// Only the hull can be hit. The wings are for show, so a graze is always forgiven.
inline constexpr Size hull_size{10, 14};

/// The pixels that something of that size covers, with its middle at `at` in subpixels.
constexpr Rect box_at(Point at, Size size) { return Rect::around(to_px(at), size); }

}  // namespace quartet::invaders
