#pragma once

#include <vector>

#include "games/invaders/bots/observation.h"

namespace quartet::invaders {

/// Predicts where enemy shots, beams and attackers will threaten a fighter in the coming ticks.
class Danger {
 public:
  /// `observation` is `age_ticks` old. `margin` is the safety distance, in px.
  Danger(const Observation& observation, int fighter_x, int age_ticks, int horizon_ticks,
         int margin);

  /// The risk of flying from `x` to `goal_x` and waiting there. It is zero if that is safe, and
  /// higher the sooner the fighter would be hit.
  int of_flight(int x, int goal_x, int speed) const;

 private:
  struct Hazard {
    int tick = 0;
    int left = 0;
    int right = 0;
  };

  void follow(Shot shot, int tick, int fighter_x);
  void follow(Alien attacker, int tick, int fighter_x);
  void add(Rect box, int tick);

  int horizon_ticks_;
  int margin_;
  std::vector<Hazard> hazards_;
};

}  // namespace quartet::invaders
