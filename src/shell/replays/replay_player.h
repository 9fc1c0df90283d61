#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "shell/replays/projector.h"

namespace quartet {

/// How many ticks to go back on a tick when rewind has been held for so long: it gathers speed.
int rewind_stride(int held_ticks);

/// Moves a projector through its replay: forwards or backwards at some speed, or by jumps.
class ReplayPlayer {
 public:
  enum class Motion : std::uint8_t { paused, forwards, backwards };

  explicit ReplayPlayer(Projector& projector) : projector_(projector) {}

  Motion motion() const { return motion_; }
  /// Forwards from the very end, it starts again.
  void set_motion(Motion motion);
  bool at_end() const { return projector_.position() == projector_.length(); }

  bool is_moving() const {
    return motion_ == Motion::backwards || (motion_ == Motion::forwards && !at_end());
  }

  /// From "1/4" to "16".
  std::string speed_name() const;
  void change_speed(int steps);

  /// A place that is not indexed yet is approached as the index grows.
  void seek(Ticks tick);
  /// Where it is, or is on its way to.
  Ticks target() const { return sought_.value_or(projector_.position()); }
  /// Pauses, and moves by one tick in that direction.
  void step_once(int way, Mixer& mixer);

  void tick(Mixer& mixer);

 private:
  Projector& projector_;
  Motion motion_ = Motion::paused;
  int quarters_a_tick_ = 4;
  int quarters_owed_ = 0;
  int backwards_ticks_ = 0;
  std::optional<Ticks> sought_;
  Mixer unheard_;
};

}  // namespace quartet
