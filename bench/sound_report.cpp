// Prints the loudness of each tune and effect. `sound_report FOLDER` also writes them to that
// folder, as raw mono 32-bit floats at 48 kHz.

#include <fmt/format.h>

#include <cstdio>
#include <exception>
#include <fstream>

#include "audio/loudness.h"

int main(int argc, char** argv) try {
  using namespace quartet;
  for_each_bundled_sound([&](const std::string& name, const Sound& sound) {
    const std::vector<float> samples = recording_of(sound);
    const auto [least, most] = std::ranges::minmax(samples);
    fmt::print("{:28} {:6} {:6.2f} s {:6.1f} LUFS, peak {:.2f}\n", name,
               sound.loops ? "tune" : "effect", static_cast<double>(sound.length) / sample_rate,
               loudness_of(sound), std::max(-least, most));
    if (argc < 2) return;
    std::ofstream(fmt::format("{}/{}.f32", argv[1], name), std::ios::binary)
        .write(reinterpret_cast<const char*>(samples.data()),
               static_cast<std::streamsize>(std::span(samples).size_bytes()));
  });
  return 0;
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
