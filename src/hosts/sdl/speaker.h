#pragma once

#include "audio/mixer.h"
#include "hosts/sdl/sdl.h"

namespace quartet {

/// Plays a mixer's output until this object is destroyed. With no audio device it stays silent.
class Speaker {
 public:
  explicit Speaker(Mixer& mixer);
  ~Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

  void set_paused(bool paused) const;

 private:
  SDL_AudioDeviceID device_ = 0;
};

}  // namespace quartet
