#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/fields.h"
#include "core/fixed.h"

namespace quartet::invaders {

/// The boss cycles through these tasks in order.
enum class Task : std::uint8_t { cruise, warn, attack, rest };
constexpr Task last_value(Task /*unused*/) { return Task::rest; }

/// What the boss is armed with.
enum class Fit : std::uint8_t { gunship, brood, siege };
constexpr Fit last_value(Fit /*unused*/) { return Fit::siege; }

enum class Attack : std::uint8_t {
  // The gunship's. Every fit has the volley and the beam.
  fan,
  volley,
  beam,
  bombs,
  storm,
  pincer,
  // With these the eye stands in for lost turrets, and for lost hangars.
  nova,
  seekers,
  // The brood ship's.
  ribbons,
  spores,
  spiral,
  lashes,
  // The siege ship's.
  strafe,
  wall,
  mortars,
  bracket,
};
constexpr Attack last_value(Attack /*unused*/) { return Attack::bracket; }

struct Boss {
  int health = 0;
  int full_health = 0;
  Point at;
  Point destination;
  Task task = Task::cruise;
  Attack attack = Attack::fan;  ///< The current attack, or the next.
  int task_ticks = 0;           ///< Since the task began.
  int escorts_launched = 0;
  /// The health of each of `boss_parts`. It is empty if they cannot be broken.
  std::vector<int> parts;
  int eye_ticks = 0;  ///< How long the eye stays open.
  Fit fit = Fit::gunship;

  bool alive() const { return health > 0; }
  /// From 1 to 3. A new phase starts with each third of health lost.
  int phase() const { return std::min(3, 1 + 3 * (full_health - health) / full_health); }

  bool operator==(const Boss&) const = default;
  static void fields(auto& self, auto&& field) {
    field("health", self.health);
    field("full_health", self.full_health);
    field("at", self.at);
    field("destination", self.destination);
    field("task", self.task);
    field("attack", self.attack);
    field("task_ticks", self.task_ticks);
    field("escorts_launched", self.escorts_launched);
    field("parts", self.parts, Since{2});
    field("eye_ticks", self.eye_ticks, Since{2});
    field("fit", self.fit, Since{3});
  }
};

}  // namespace quartet::invaders
