#include "model/rewinding.h"

#include <algorithm>

namespace quartet {

int rewind_stride(int held_ticks) {
  constexpr int ticks_per_doubling = 90;
  constexpr int most_doublings = 5;
  return 1 << std::min(held_ticks / ticks_per_doubling, most_doublings);
}

Rewinding::Step Rewinding::step_from(Ticks now) {
  constexpr int glide_stride = 2;  // ticks
  constexpr int steps_per_click = 6;
  if (!goal_) {
    const int step = held_ticks_++;
    return {std::max<Ticks>(0, now - rewind_stride(step)), step % steps_per_click == 0};
  }
  const Ticks tick = jumps_ ? *goal_ : std::max(*goal_, now - glide_stride);
  return {tick, now / glide_stride % steps_per_click == 0, tick == *goal_};
}

}  // namespace quartet
