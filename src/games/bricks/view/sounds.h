#pragma once

#include "audio/mixer.h"
#include "audio/sound_bank.h"
#include "games/bricks/rules/state.h"

namespace quartet::bricks {

const SoundBank& sounds();

/// Plays the sounds for a tick's events. A tick plays at most one note, however many hits it has,
/// and the notes climb a scale as the shot goes on.
class SoundEffects {
 public:
  void react(const Events& events, const State& state, Mixer& mixer);

 private:
  Ticks next_note_tick_ = 0;
  int notes_ = 0;  // Notes played so far in this shot.
};

}  // namespace quartet::bricks
