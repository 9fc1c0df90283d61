#pragma once

#include <algorithm>

#include "core/random.h"
#include "core/ticks.h"

namespace quartet {

/// Screen shake: a random offset for the whole scene, which decays after an impact.
class Shake {
 public:
  void start(int amplitude) { strength_ = std::max(strength_, amplitude * ticks_per_pixel); }
  void tick() {
    const int reach = (strength_ + ticks_per_pixel - 1) / ticks_per_pixel;
    offset_.x = random_.between(-reach, reach);
    offset_.y = random_.between(-reach, reach);
    count_down(strength_);
  }
  Point offset(bool is_wanted) const { return is_wanted ? offset_ : Point{}; }

 private:
  static constexpr int ticks_per_pixel = 4;

  int strength_ = 0;
  Point offset_;
  Random random_;
};

}  // namespace quartet
