#pragma once

#include "audio/mixer.h"
#include "audio/sound_bank.h"
#include "games/quantum/rules/state.h"

namespace quartet::quantum {

const SoundBank& sounds();

/// Plays a tick's effects, and the tone that rises to the jump.
void play_sounds(const Events& events, const State& state, Mixer& mixer);

}  // namespace quartet::quantum
