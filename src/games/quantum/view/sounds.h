#pragma once

#include "audio/mixer.h"
#include "audio/sound_bank.h"
#include "games/quantum/rules/state.h"

namespace quartet::quantum {

const SoundBank& sounds();

/// Plays a tick's sound effects, and the rising tone that warns of a jump.
void play_sounds(const Events& events, const State& state, Mixer& mixer);

}  // namespace quartet::quantum
