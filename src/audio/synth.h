#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "audio/sound.h"

namespace quartet {

/// A pulse, triangle or noise oscillator.
class Oscillator {
 public:
  void set_pitch(float pitch);
  /// The next sample, from about -1 to 1.
  float next(const Instrument& instrument);

 private:
  float pulse(float duty) const;
  float noise();

  float phase_ = 0;  // In periods, from 0 to 1.
  float step_ = 0;   // In periods per sample.
  float noise_phase_ = 0;
  std::uint32_t noise_bits_ = 0x5A3C;
};

/// A sound that is being played. The `Sound` must outlive this object.
class Playback {
 public:
  explicit Playback(const Sound& sound, float semitones_up = 0);

  const Sound& sound() const { return *sound_; }
  int position() const { return position_; }
  bool finished() const { return position_ >= sound_->length || fade_ <= 0; }

  /// Ends the playback within a few hundredths of a second, without a click.
  void fade_out() { fading_ = true; }
  bool fading() const { return fading_; }

  /// Only the first `count` tracks sound. Each of the others falls silent, or comes back, with its
  /// next note, so nothing clicks.
  void limit_voices(int count) { voice_limit_ = count; }

  /// Moves through the notes `factor` times as fast as written, at the same pitch.
  void set_tempo(float factor) { tempo_ = factor; }

  /// Adds the next samples to `mix`.
  void add_to(std::span<float> mix);

 private:
  struct Voice {
    Oscillator oscillator;
    std::size_t note = 0;
    int played = 0;   // Samples rendered of this note. Unlike its age, it ignores the tempo.
    float decay = 1;  // Falls from 1 towards 0 as a note ages.
    bool is_muted = false;
  };

  float next_sample(int track_index);
  void advance();

  const Sound* sound_;
  float semitones_up_;
  std::vector<Voice> voices_;
  int voice_limit_;
  int position_ = 0;  // In samples at the written tempo.
  float position_fraction_ = 0;
  float tempo_ = 1;
  bool fading_ = false;
  float fade_ = 1;
};

}  // namespace quartet
