#include "shell/play/rewinding.h"

#include <algorithm>

#include "shell/replays/replay_player.h"

namespace quartet {

Rewinding::Step Rewinding::step_from(Ticks now) {
  constexpr int glide_stride = 2;  // ticks
  constexpr int steps_per_click = 6;
  Ticks tick = std::max<Ticks>(0, now - rewind_stride(held_ticks_.value_or(0)));
  if (goal_) tick = goal_->at_once ? goal_->tick : std::max(goal_->tick, now - glide_stride);
  const Ticks steps = held_ticks_ ? (*held_ticks_)++ : now / glide_stride;
  const bool arrives = goal_ && tick == goal_->tick;
  if (arrives) goal_.reset();
  return {tick, steps % steps_per_click == 0, arrives};
}

}  // namespace quartet
