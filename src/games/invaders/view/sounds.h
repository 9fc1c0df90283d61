#pragma once

#include "audio/mixer.h"
#include "audio/sound_bank.h"
#include "games/invaders/rules/state.h"

namespace quartet::invaders {

const SoundBank& sounds();

/// Returns the sound for an event, or null if the event is silent.
const Sound* sound_of(const Event& event);

/// The tune for that moment of a battle, or `silence`.
const Sound& music_of(const State& state);

/// Plays a tick's effects, and gives the music as many voices as the chain has earned.
void play_sounds(const Events& events, const State& state, Mixer& mixer);

}  // namespace quartet::invaders
