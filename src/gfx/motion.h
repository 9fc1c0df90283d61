#pragma once

#include <cmath>
#include <cstdlib>

#include <algorithm>
#include "core/geometry.h"

namespace quartet {

/// Where to draw something between two ticks: `progress`, from 0 to 1, of the way from its `last`
/// place to its place `now`. A move of over `longest_step` is a jump, and is not smoothed.
inline int between(int last, int now, float progress, int longest_step) {
  if (std::abs(now - last) > longest_step) return now;
  return last + static_cast<int>(std::lround(static_cast<float>(now - last) * progress));
}

/// The age at which to draw an effect that ages by one in each tick.
inline float age_between(int age_ticks, float progress) {
  return std::max(0.0F, static_cast<float>(age_ticks - 1) + progress);
}

inline Point between(Point last, Point now, float progress, int longest_step) {
  if (std::abs(now.x - last.x) > longest_step || std::abs(now.y - last.y) > longest_step)
    return now;
  return {between(last.x, now.x, progress, longest_step),
          between(last.y, now.y, progress, longest_step)};
}

}  // namespace quartet
