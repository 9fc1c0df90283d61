#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "audio/mixer.h"
#include "audio/sound_bank.h"
#include "store/settings.h"

namespace quartet {

inline void for_each_bundled_sound(
    const std::function<void(const std::string& name, const Sound&)>& visit) {
  for (const Asset& file : all_assets()) {
    if (!file.name.ends_with("/sounds.txt")) continue;
    const SoundBank bank = SoundBank::bundled(file.name);
    for (const auto& [name, sound] : bank.all())
      visit(fmt::format("{}-{}", file.name.substr(0, file.name.find('/')), name), sound);
  }
}

/// The mixer's output for one playback of the sound, at the default volumes.
inline std::vector<float> recording_of(const Sound& sound) {
  Mixer mixer;
  const auto share = [](int volume) { return static_cast<float>(volume) / full_volume; };
  mixer.set_volumes(share(Settings().music_volume), share(Settings().effects_volume));
  std::vector<float> samples(samples_in(20));
  mixer.render(samples);  // The volumes take a moment to rise.
  if (sound.loops) {
    mixer.play_music(&sound);
  } else {
    mixer.play(sound);
  }
  samples.resize(sound.length);
  mixer.render(samples);
  return samples;
}

/// The K-weighting of ITU-R BS.1770, at 48 kHz: a shelf, and then a high pass.
inline std::vector<double> as_heard(std::span<const float> samples) {
  constexpr std::array<std::array<double, 5>, 2> stages{
      {{1.535124860, -2.691696189, 1.198392811, -1.690659293, 0.732480774},
       {1, -2, 1, -1.990047455, 0.990072250}}};
  std::vector<double> signal(samples.begin(), samples.end());
  for (const auto& [b0, b1, b2, a1, a2] : stages) {
    double first = 0;
    double second = 0;
    for (double& sample : signal) {
      const double out = b0 * sample + first;
      first = b1 * sample - a1 * out + second;
      second = b2 * sample - a2 * out;
      sample = out;
    }
  }
  return signal;
}

/// The loudness in LUFS of a whole tune, or of an effect's loudest tenth of a second.
inline double loudness_of(const Sound& sound) {
  const std::vector<double> signal = as_heard(recording_of(sound));
  const std::size_t window = sound.loops ? signal.size() : samples_in(100);
  double energy = 0;
  double most = 0;
  for (std::size_t at = 0; at < signal.size(); ++at) {
    energy += signal[at] * signal[at];
    if (at >= window) energy -= signal[at - window] * signal[at - window];
    most = std::max(most, energy);
  }
  return -0.691 + 10 * std::log10(most / static_cast<double>(window));
}

}  // namespace quartet
