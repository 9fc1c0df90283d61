#pragma once

#include <vector>

#include "games/invaders/bots/observation.h"

namespace quartet::invaders {

/// A bot's memory of what it has just shot at. It counts four of a kind ahead of its bullets, as a
/// player does.
class Streak {
 public:
  explicit Streak(int reaction_ticks) : reaction_ticks_(reaction_ticks) {}

  /// Call once a tick.
  void tick(const Chain& chain);
  void add_shot(const Target& alien, int flight_ticks);

  /// Whether the bot has shot at it, and has yet to see the result.
  bool has_shot_at(const Target& target) const;
  bool is_under_way() const { return length_ > 0; }
  bool is_continued_by(const Target& target) const {
    return is_under_way() && target.is_alien() && !target.is_flying && target.species == species_;
  }

 private:
  struct RecentShot {
    Target alien;
    int ticks_to_hit = 0;  // Negative afterwards.
  };

  int reaction_ticks_;
  std::vector<RecentShot> shots_;
  Species species_ = Species::grunt;
  int length_ = 0;  // From 0 to 3.
};

}  // namespace quartet::invaders
