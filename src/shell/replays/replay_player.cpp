#include "shell/replays/replay_player.h"
#include "model/rewinding.h"

#include <algorithm>
#include <utility>

namespace quartet {
namespace {

constexpr int slowest_playback = full_speed / 4;
constexpr int fastest_playback = 16 * full_speed;
constexpr int fastest_with_sound = 2 * full_speed;

}  // namespace

ReplayPlayer::ReplayPlayer(ReplayCursor cursor, std::unique_ptr<GameView> view)
    : cursor_(std::move(cursor)), view_(std::move(view)), pacer_(tick_rate()) {}

void ReplayPlayer::set_motion(Motion motion) {
  if (motion == Motion::forwards && at_end()) seek(0);
  motion_ = motion;
  backwards_ticks_ = 0;
}

std::string ReplayPlayer::speed_name() const {
  return speed_ < full_speed ? fmt::format("1/{}", full_speed / speed_)
                             : std::to_string(speed_ / full_speed);
}

void ReplayPlayer::change_speed(int steps) {
  speed_ = std::clamp(steps > 0 ? speed_ * 2 : speed_ / 2, slowest_playback, fastest_playback);
}

void ReplayPlayer::seek(Ticks tick) { sought_ = std::clamp<Ticks>(tick, 0, cursor_.length()); }

void ReplayPlayer::step_once(int direction, Mixer& mixer) {
  motion_ = Motion::paused;
  if (direction < 0) {
    seek(target() - 1);
  } else if (!sought_) {
    step_rules(mixer);
    view_->tick();
  }
}

// A seek is carried out here, once a tick, because a dragged pointer may ask for many in one tick.
void ReplayPlayer::tick(Mixer& mixer) {
  if (motion_ == Motion::backwards) seek(target() - rewind_stride(backwards_ticks_++));
  if (motion_ == Motion::backwards && target() == 0) motion_ = Motion::paused;
  if (sought_) {
    cursor_.seek(std::min(*sought_, cursor_.history().indexed()));
    view_->cut_to(cursor_.simulation());
    if (cursor_.position() == sought_ || at_end()) sought_.reset();
  } else if (motion_ == Motion::forwards) {
    between_ticks(subticks_per_tick, mixer);
  }
}

void ReplayPlayer::between_ticks(int subtick, Mixer& mixer) {
  pacer_.run_until(
      subtick, at_end() ? full_speed : speed_,
      [&] { step_rules(speed_ <= fastest_with_sound ? mixer : muted_); }, [&] { view_->tick(); });
}

void ReplayPlayer::step_rules(Mixer& mixer) {
  if (cursor_.step()) view_->react(cursor_.simulation(), mixer);
}

}  // namespace quartet
