#include "hosts/sdl/speaker.h"

#include <filesystem>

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

Speaker::Speaker(Mixer& mixer) {
  skip_absent_alsa();
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
  SDL_AudioSpec wanted{};
  wanted.freq = sample_rate;
  wanted.format = AUDIO_F32SYS;
  wanted.channels = 1;
  wanted.samples = 512;  // 11 ms, short enough to keep sound in step with the picture.
  wanted.userdata = &mixer;
  wanted.callback = [](void* source, Uint8* bytes, int length) {
    static_cast<Mixer*>(source)->render({reinterpret_cast<float*>(bytes), length / sizeof(float)});
  };
  device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  set_paused(false);
}

void Speaker::set_paused(bool paused) const {
  if (device_ != 0) SDL_PauseAudioDevice(device_, paused ? 1 : 0);
}

Speaker::~Speaker() {
  if (device_ != 0) SDL_CloseAudioDevice(device_);
}

}  // namespace quartet
