#pragma once

#include <cstdint>

#include "games/quantum/rules/state.h"
#include "games/quantum/view/field.h"

namespace quartet::quantum {

/// How much of the course the game is balanced for showing, in px.
inline constexpr int usual_field_length = 640;
/// A field as short as this still shows as much ahead of the ship, by showing less behind it. That
/// leaves just room for the ship after its longest jump backwards, in a full burst.
inline constexpr int least_field_length = 596;
/// How far ahead of the ship the camera looks, in px, when there is no burst.
inline constexpr int cruising_lead = 130;

/// All that moves smoothly from one tick to the next. Lengths are in subpixels.
struct Pose {
  Ship ship;
  Point lead;  ///< From the ship to where the camera looks.
  std::int64_t chaser_x = 0;
};

/// `progress`, from 0 to 1, of the way from `last` to `now`.
Pose between(const Pose& last, const Pose& now, float progress);
/// A ship that has jumped is at once where it has landed.
Ship between(const Ship& last, const Ship& now, float progress);

struct Camera {
  /// If the field is narrower than the world, the camera also follows the ship across it.
  /// `field_top` is the world's y at which the course begins, in px.
  static Camera following(const Pose& pose, const Field& field, int field_top);

  /// Where a place of the world, in px, is in the field's window.
  Point in_window(std::int64_t world_x, int world_y = 0) const;
  Point in_window(const Ship& ship) const { return in_window(ship.x / subpixels, to_px(ship.y)); }

  Field field;
  // The world's position at the top left of the field's window, in px.
  std::int64_t x = 0;
  int y = 0;
};

}  // namespace quartet::quantum
