#pragma once

#include <chrono>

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

  void set_paused(bool paused);

  /// A device has been plugged in, or lost.
  void handle(const SDL_AudioDeviceEvent& event);
  /// Looks for another device if the present one is lost. Call this regularly.
  void recover(std::chrono::steady_clock::time_point now);

 private:
  void open();

  Mixer& mixer_;
  SDL_AudioDeviceID device_ = 0;
  bool paused_ = false;
  bool is_lost_ = false;
  std::chrono::steady_clock::time_point next_try_;
};

}  // namespace quartet
