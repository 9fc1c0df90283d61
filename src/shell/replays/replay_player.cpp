#include "shell/replays/replay_player.h"

#include <algorithm>

namespace quartet {
namespace {

constexpr int full_speed_quarters = 4;
constexpr int fastest_quarters = 16 * full_speed_quarters;
constexpr int fastest_heard_quarters = 2 * full_speed_quarters;

}  // namespace

int rewind_stride(int held_ticks) {
  constexpr int ticks_a_doubling = 90;
  constexpr int most_doublings = 5;
  return 1 << std::min(held_ticks / ticks_a_doubling, most_doublings);
}

void ReplayPlayer::set_motion(Motion motion) {
  if (motion == Motion::forwards && at_end()) seek(0);
  motion_ = motion;
  backwards_ticks_ = 0;
}

std::string ReplayPlayer::speed_name() const {
  if (quarters_a_tick_ < full_speed_quarters)
    return fmt::format("1/{}", full_speed_quarters / quarters_a_tick_);
  return std::to_string(quarters_a_tick_ / full_speed_quarters);
}

void ReplayPlayer::change_speed(int steps) {
  quarters_a_tick_ =
      std::clamp(steps > 0 ? quarters_a_tick_ * 2 : quarters_a_tick_ / 2, 1, fastest_quarters);
}

void ReplayPlayer::seek(Ticks tick) { sought_ = std::clamp<Ticks>(tick, 0, projector_.length()); }

void ReplayPlayer::step_once(int way, Mixer& mixer) {
  motion_ = Motion::paused;
  if (way < 0) {
    seek(target() - 1);
  } else if (!sought_) {
    projector_.step(mixer);
  }
}

// Seeking waits for the tick, as a dragged pointer may ask many times in one.
void ReplayPlayer::tick(Mixer& mixer) {
  if (motion_ == Motion::backwards) seek(target() - rewind_stride(backwards_ticks_++));
  if (motion_ == Motion::backwards && target() == 0) motion_ = Motion::paused;
  if (sought_) {
    projector_.seek(std::min(*sought_, projector_.indexed()));
    if (projector_.position() == sought_) sought_.reset();
    return;
  }
  if (motion_ != Motion::forwards) return;
  quarters_owed_ += at_end() ? full_speed_quarters : quarters_a_tick_;
  for (; quarters_owed_ >= full_speed_quarters; quarters_owed_ -= full_speed_quarters) {
    projector_.step(quarters_a_tick_ <= fastest_heard_quarters ? mixer : unheard_);
  }
}

}  // namespace quartet
