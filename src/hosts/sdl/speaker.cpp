#include "hosts/sdl/speaker.h"

#include <filesystem>
#include <utility>

namespace quartet {
namespace {

// With no sound card, the ALSA library prints a page of errors when SDL probes it.
void skip_absent_alsa() {
  std::error_code ignored;
  if (std::string_view(SDL_GetPlatform()) == "Linux" &&
      !std::filesystem::exists("/dev/snd", ignored))
    SDL_SetHint("SDL_AUDIODRIVER", "pulseaudio,pipewire");
}

}  // namespace

Speaker::Speaker(Mixer& mixer) : mixer_(mixer) {
  skip_absent_alsa();
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) open();
}

Speaker::~Speaker() {
  if (device_ != 0) SDL_CloseAudioDevice(device_);
}

void Speaker::open() {
  SDL_AudioSpec wanted{};
  wanted.freq = sample_rate;
  wanted.format = AUDIO_F32SYS;
  wanted.channels = 1;
  wanted.samples = 512;  // 11 ms, short enough to keep sound in step with the picture.
  wanted.userdata = &mixer_;
  wanted.callback = [](void* source, Uint8* bytes, int length) {
    static_cast<Mixer*>(source)->render({reinterpret_cast<float*>(bytes), length / sizeof(float)});
  };
  device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  is_lost_ = is_lost_ && device_ == 0;
  set_paused(paused_);
}

void Speaker::set_paused(bool paused) {
  paused_ = paused;
  if (device_ != 0) SDL_PauseAudioDevice(device_, paused ? 1 : 0);
}

void Speaker::handle(const SDL_AudioDeviceEvent& event) {
  if (event.iscapture != 0) return;
  if (event.type == SDL_AUDIODEVICEADDED && device_ == 0) open();
  if (event.type == SDL_AUDIODEVICEREMOVED && event.which == device_) {
    SDL_CloseAudioDevice(std::exchange(device_, 0));
    is_lost_ = true;
  }
}

// The sound server itself may have restarted, and only a new connection to it works then.
void Speaker::recover(std::chrono::steady_clock::time_point now) {
  if (!is_lost_ || now < next_try_) return;
  next_try_ = now + std::chrono::seconds(2);
  SDL_QuitSubSystem(SDL_INIT_AUDIO);
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) open();
}

}  // namespace quartet
