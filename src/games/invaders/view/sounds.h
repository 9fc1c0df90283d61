#pragma once

#include "audio/mixer.h"
#include "audio/sound_bank.h"
#include "games/invaders/rules/state.h"

namespace quartet::invaders {

const SoundBank& sounds();

/// Returns the sound for an event, or null if the event is silent.
const Sound* sound_of(const Event& event);

/// Plays a tick's effects, and the bonus ship's warble.
void play_sounds(const Events& events, const State& state, Mixer& mixer);

}  // namespace quartet::invaders
