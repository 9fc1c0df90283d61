#pragma once

#include <vector>

#include "games/invaders/bots/sight.h"

namespace quartet::invaders {

/// Where a fighter must not be in the ticks to come.
class Danger {
 public:
  /// `sight` is `age_ticks` old. `margin` is the room to leave, in px.
  Danger(const Sight& sight, int fighter_x, int age_ticks, int horizon_ticks, int margin);

  /// Zero if flying from `x` to `goal_x` and waiting there is safe; more the sooner it is not.
  int of_flight(int x, int goal_x, int speed) const;

 private:
  struct Hazard {
    int tick = 0;
    int left = 0;
    int right = 0;
  };

  void follow(Shot shot, int tick, int fighter_x);
  void add(Rect box, int tick);

  int horizon_ticks_;
  int margin_;
  std::vector<Hazard> hazards_;
};

}  // namespace quartet::invaders
