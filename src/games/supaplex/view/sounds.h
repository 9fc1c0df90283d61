#pragma once

#include "audio/mixer.h"
#include "audio/sound_bank.h"
#include "games/supaplex/rules/state.h"

namespace quartet::supaplex {

const SoundBank& sounds();

/// Plays the sounds for a tick's events.
class SoundEffects {
 public:
  void react(const Events& events, const State& state, Mixer& mixer);

 private:
  void play(const Event& event, const State& state, Mixer& mixer);

  Ticks last_blocked_ = -2;
  Ticks last_collected_ = 0;
  int streak_ = 0;  // The number of electrons collected in quick succession.
};

}  // namespace quartet::supaplex
