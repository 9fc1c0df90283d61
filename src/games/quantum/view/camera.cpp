#include "games/quantum/view/camera.h"

#include <algorithm>
#include <cstdlib>

#include "games/quantum/rules/ship.h"
#include "gfx/motion.h"

namespace quartet::quantum {
namespace {

constexpr int longest_flown_step = from_px(32);  // In a tick.

// The world's x may be too large for an int, but a step never is.
std::int64_t x_between(std::int64_t last, std::int64_t now, float progress) {
  if (std::abs(now - last) > longest_flown_step) return now;
  return last + quartet::between(0, static_cast<int>(now - last), progress, longest_flown_step);
}

// How much of a field of that length lies behind the ship, in px.
int room_behind(int length, int lead) {
  if (length < least_field_length) return length / 2 - lead * length / usual_field_length;
  // What a short field lacks is taken from the end that the ship flies away from.
  const int lacking = std::max(0, usual_field_length - length);
  const int lacking_behind =
      lacking * std::clamp(cruising_lead + lead, 0, cruising_lead) / cruising_lead;
  return (length + lacking) / 2 - lead - lacking_behind;
}

}  // namespace

Ship between(const Ship& last, const Ship& now, float progress) {
  if (std::abs(now.x - last.x) > longest_flown_step ||
      std::abs(now.y - last.y) > longest_flown_step)
    return now;
  const Angle turn = turn_between(last.heading, now.heading);
  Ship ship = now;
  ship.x = x_between(last.x, now.x, progress);
  ship.y = quartet::between(last.y, now.y, progress, longest_flown_step);
  ship.heading = normalised(last.heading + quartet::between(0, turn, progress, full_turn));
  return ship;
}

Pose between(const Pose& last, const Pose& now, float progress) {
  return {between(last.ship, now.ship, progress),
          quartet::between(last.lead, now.lead, progress, longest_flown_step),
          x_between(last.chaser_x, now.chaser_x, progress)};
}

Camera Camera::following(const Pose& pose, const Field& field, int field_top) {
  const auto [length, breadth] = field.window().size();
  const int lowest = std::max(0, field_height - breadth);
  return {field, pose.ship.x / subpixels - room_behind(length, to_px(pose.lead.x)),
          std::clamp(to_px(pose.ship.y + pose.lead.y) - breadth / 2, std::min(field_top, lowest),
                     lowest)};
}

Point Camera::in_window(std::int64_t world_x, int world_y) const {
  constexpr std::int64_t far = 2'000'000;
  return field.window().corner() +
         Point{static_cast<int>(std::clamp(world_x - x, -far, far)), world_y - y};
}

}  // namespace quartet::quantum
