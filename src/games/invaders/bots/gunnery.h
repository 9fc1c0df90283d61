#pragma once

#include "games/invaders/bots/observation.h"
#include "games/invaders/bots/profile.h"
#include "games/invaders/bots/streak.h"

namespace quartet::invaders {

/// A bot's choice of targets, from one observation.
class Gunnery {
 public:
  Gunnery(const BotProfile& profile, const Observation& observation, const Fighter& fighter,
          const Streak& streak)
      : profile_(profile), observation_(observation), fighter_(fighter), streak_(streak) {}

  /// Where to fly for the best target. With none, it is `home_x`.
  int best_x(int home_x) const;
  /// The nearest target in the line of fire, if that is worth hitting, or else null.
  const Target* target_in_sights() const;
  /// How long a bullet takes to reach the target.
  int flight_ticks(const Target& target) const;

 private:
  int intercept_x(const Target& target) const;
  bool is_in_line(const Target& target, int leeway) const;
  int leeway_for(const Target& target) const;
  bool is_about_to_be_hit(const Target& target) const;
  bool is_exposed(const Target& target) const;
  int reward_of(const Target& target) const;
  bool would_spoil_streak(const Target& target) const;

  const BotProfile& profile_;
  const Observation& observation_;
  const Fighter& fighter_;
  const Streak& streak_;
};

}  // namespace quartet::invaders
