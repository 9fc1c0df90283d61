#include "audio/synth.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numbers>

namespace quartet {
namespace {

constexpr int retune_samples = 32;  // Pitch is costly to work out, and changes slowly.
constexpr int arpeggio_samples = samples_in(33);
constexpr int vibrato_onset_samples = samples_in(250);
constexpr float vibrato_hz = 6;
constexpr int fade_samples = samples_in(40);

float ratio(int part, int whole) { return static_cast<float>(part) / static_cast<float>(whole); }

// The PolyBLEP correction, which rounds off a jump in the wave. A sharp jump would alias into stray
// tones.
float poly_blep(float phase, float step) {
  if (phase < step) return -(1 - phase / step) * (1 - phase / step);
  if (phase > 1 - step) return (1 - (1 - phase) / step) * (1 - (1 - phase) / step);
  return 0;
}

float pitch_at(const Note& note, int age) {
  int semitones = note.pitch;
  if (!note.arpeggio.empty()) {
    semitones += note.arpeggio[age / arpeggio_samples % note.arpeggio.size()];
  }
  const float depth =
      ratio(note.instrument.vibrato, 100) * std::min(1.0F, ratio(age, vibrato_onset_samples));
  const float angle = 2 * std::numbers::pi_v<float> * vibrato_hz * ratio(age, sample_rate);
  return static_cast<float>(semitones) + static_cast<float>(note.slide) * ratio(age, note.length) +
         depth * std::sin(angle);
}

// Every note rises from silence and returns to it within its length, so none can click.
float loudness_at(const Note& note, int age, float decay) {
  const Instrument& instrument = note.instrument;
  const float edge = std::min({1.0F, ratio(age, samples_in(instrument.attack)),
                               ratio(note.length - age, samples_in(instrument.release))});
  return ratio(instrument.volume, 100) * edge *
         std::lerp(ratio(instrument.sustain, 100), 1.0F, decay);
}

}  // namespace

void Oscillator::set_pitch(float pitch) {
  constexpr float highest_step = 0.45F;  // Just under the Nyquist limit.
  step_ = std::min(highest_step, 440.0F / sample_rate * std::exp2((pitch - 69) / 12));
}

float Oscillator::next(const Instrument& instrument) {
  phase_ += step_;
  if (phase_ >= 1) phase_ -= 1;
  switch (instrument.wave) {
    case Wave::pulse: return pulse(ratio(instrument.duty, 100));
    case Wave::triangle: return 4 * std::abs(phase_ - 0.5F) - 1;
    case Wave::noise: return noise();
  }
  return 0;
}

float Oscillator::pulse(float duty) const {
  const float since_fall = phase_ < duty ? phase_ + 1 - duty : phase_ - duty;
  const float wave =
      (phase_ < duty ? 1.0F : -1.0F) + poly_blep(phase_, step_) - poly_blep(since_fall, step_);
  // Centred on zero, and halved to sound about as loud as the triangle.
  return (wave - (2 * duty - 1)) / 2;
}

// A 15-bit shift register, clocked in step with the pitch.
float Oscillator::noise() {
  constexpr float shifts_per_period = 16;
  noise_phase_ += std::min(1.0F, step_ * shifts_per_period);
  if (noise_phase_ >= 1) {
    noise_phase_ -= 1;
    noise_bits_ = noise_bits_ >> 1U | ((noise_bits_ ^ noise_bits_ >> 1U) & 1U) << 14U;
  }
  return (noise_bits_ & 1U) != 0 ? 0.5F : -0.5F;
}

Playback::Playback(const Sound& sound, float semitones_up)
    : sound_(&sound),
      semitones_up_(semitones_up),
      voices_(sound.tracks.size()),
      voice_limit_(static_cast<int>(sound.tracks.size())) {}

float Playback::next_sample(int track_index) {
  Voice& voice = voices_[track_index];
  const Track& track = sound_->tracks[track_index];
  // Other tempos skip or repeat positions, so a note's ends are not found by testing for equality.
  if (voice.note < track.size() &&
      position_ >= track[voice.note].start + track[voice.note].length) {
    ++voice.note;
    voice.played = 0;
  }
  if (voice.note == track.size() || position_ < track[voice.note].start) return 0;
  const Note& note = track[voice.note];
  const int age = position_ - note.start;
  if (voice.played == 0) {
    voice.decay = 1;
    voice.is_muted = track_index >= voice_limit_;
  }
  if (voice.played++ % retune_samples == 0)
    voice.oscillator.set_pitch(pitch_at(note, age) + semitones_up_);
  if (voice.is_muted) return 0;

  constexpr float inaudible = 1e-4F;  // Ending the decay here also avoids slow denormal numbers.
  if (voice.decay > inaudible) voice.decay *= 1 - ratio(3, samples_in(note.instrument.decay));
  return voice.oscillator.next(note.instrument) * loudness_at(note, age, voice.decay);
}

void Playback::advance() {
  position_fraction_ += tempo_;
  const int whole_samples = static_cast<int>(position_fraction_);
  position_fraction_ -= static_cast<float>(whole_samples);
  position_ += whole_samples;
  if (position_ < sound_->length || !sound_->loops) return;
  position_ -= sound_->length;
  for (Voice& voice : voices_) {
    voice.note = 0;
    voice.played = 0;
  }
}

void Playback::add_to(std::span<float> mix) {
  const float gain = std::pow(10.0F, ratio(sound_->gain, 20));
  for (float& sample : mix) {
    if (finished()) return;
    for (int track = 0; track < std::ssize(voices_); ++track)
      sample += gain * fade_ * next_sample(track);
    if (fading_) fade_ -= ratio(1, fade_samples);
    advance();
  }
}

}  // namespace quartet
