#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "model/pacer.h"
#include "run/replay_cursor.h"
#include "shell/common/game_view.h"
#include "ui/context.h"

namespace quartet {

/// Plays a replay with its picture and sound: forwards or backwards at some speed, or by jumps.
class ReplayPlayer {
 public:
  enum class Motion : std::uint8_t { paused, forwards, backwards };

  ReplayPlayer(ReplayCursor cursor, std::unique_ptr<GameView> view);

  const ReplayCursor& cursor() const { return cursor_; }
  bool index() { return cursor_.index(); }
  int tick_rate() const { return cursor_.simulation().rule_set().tick_rate; }

  Motion motion() const { return motion_; }
  /// Playing forwards from the very end starts the replay again.
  void set_motion(Motion motion);
  bool at_end() const { return cursor_.position() == cursor_.length(); }
  bool is_moving() const {
    return motion_ == Motion::backwards || (motion_ == Motion::forwards && !at_end());
  }

  /// From "1/4" to "16".
  std::string speed_name() const;
  void change_speed(int steps);

  /// A tick that is not indexed yet is approached as the index grows.
  void seek(Ticks tick);
  /// The position, or the tick that is being sought.
  Ticks target() const { return sought_.value_or(cursor_.position()); }
  /// Pauses, and moves by one tick in that direction.
  void step_once(int direction, Mixer& mixer);

  void tick(Mixer& mixer);
  bool draws_between_ticks(const Context& context) const {
    const bool is_slow = speed_ < full_speed;
    return motion_ == Motion::forwards && !sought_ && !at_end() &&
           (is_slow || context.draws_between(tick_rate()));
  }
  void between_ticks(int subtick, Mixer& mixer);
  void draw(const Painter& painter, Rect room, const Context& context) const {
    view_->draw(painter, room, cursor_.simulation(),
                draws_between_ticks(context) ? pacer_.progress() : 1);
  }

 private:
  void step_rules(Mixer& mixer);

  ReplayCursor cursor_;
  std::unique_ptr<GameView> view_;
  Pacer pacer_;
  Motion motion_ = Motion::paused;
  int speed_ = full_speed;  // percent
  int backwards_ticks_ = 0;
  std::optional<Ticks> sought_;
  Mixer muted_;
};

}  // namespace quartet
