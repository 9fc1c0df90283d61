#pragma once

#include "core/fixed.h"

namespace quartet::invaders {

// The sizes of the field and of everything on it, in px.

inline constexpr Rect arena{0, 20, 640, 322};
/// The swarm turns, and a fighter stops, this far from the field's sides.
inline constexpr int side_margin = 10;
inline constexpr int left_edge = arena.x + side_margin;
inline constexpr int right_edge = arena.right() - side_margin;

inline constexpr int bonus_ship_y = 32;
inline constexpr int swarm_top_y = 56;  ///< The starting y of the top row's centre.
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
/// The fighter's hitbox. It leaves out the wings, so a graze does no harm.
inline constexpr Size hull_size{10, 14};

/// The box, in px, of that size around `at`, which is in subpixels.
constexpr Rect box_at(Point at, Size size) { return Rect::around(to_px(at), size); }

}  // namespace quartet::invaders
