#pragma once

#include "audio/mixer.h"
#include "audio/sound_bank.h"
#include "games/quantum/rules/state.h"

namespace quartet::quantum {

const SoundBank& sounds();

/// The sound of a race.
class Soundtrack {
 public:
  /// Plays a tick's effects and the rising tone that warns of a jump, and sets the music's tempo.
  void play(const Events& events, const State& state, Mixer& mixer);

 private:
  void play_event(const Event& event, const State& state, Mixer& mixer);

  int streak_ = 0;  // Motes and grazes in quick succession. Each sounds higher than the last.
  Ticks streak_tick_ = 0;
  float tempo_ = 1;
};

}  // namespace quartet::quantum
