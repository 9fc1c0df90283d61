#pragma once

#include "audio/mixer.h"
#include "audio/sound_bank.h"
#include "games/supaplex/scene/scene.h"

namespace quartet::supaplex {

const SoundBank& sounds();
const Sound& tune_of(int chapter);

/// Plays the sounds for a scene's cues.
class SoundEffects {
 public:
  void react(const Scene& scene, Mixer& mixer);

 private:
  void play(const Cue& cue, const Scene& scene, Mixer& mixer);

  Ticks last_blocked_ = -2;
  Ticks last_collected_ = 0;
  int streak_ = 0;  // The number of electrons collected in quick succession.
};

}  // namespace quartet::supaplex
