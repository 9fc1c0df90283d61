#pragma once

#include "audio/mixer.h"
#include "games/bricks/rules/state.h"

namespace quartet::bricks {

/// Gives the events their sounds. However many hits a tick has, it has one note, and the notes
/// climb a scale as the shot's hits mount.
class SoundEffects {
 public:
  void react(const Events& events, const State& state, Mixer& mixer);

 private:
  Ticks next_note_tick_ = 0;
  int notes_ = 0;  // In this shot.
};

}  // namespace quartet::bricks
