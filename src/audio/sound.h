#pragma once

#include <cstdint>
#include <vector>

namespace quartet {

inline constexpr int sample_rate = 48'000;  // Hz, mono

constexpr int samples_in(int milliseconds) { return milliseconds * (sample_rate / 1000); }

enum class Wave : std::uint8_t { pulse, triangle, noise };

struct Instrument {
  Wave wave = Wave::pulse;
  int duty = 50;      ///< Percent of a pulse's period that is high.
  int volume = 50;    ///< Percent.
  int attack = 2;     ///< ms to full volume. Never 0, which would click.
  int decay = 100;    ///< ms for the volume to get most of the way to `sustain`.
  int sustain = 100;  ///< Percent of the volume.
  int release = 15;   ///< ms to silence, taken from the end of the note.
  int vibrato = 0;    ///< Cents to each side.
};

struct Note {
  Instrument instrument;
  int start = 0;              ///< In samples.
  int length = 0;             ///< In samples.
  int pitch = 0;              ///< MIDI numbering: 69 is the A at 440 Hz.
  int slide = 0;              ///< Semitones gained by the note's end.
  std::vector<int> arpeggio;  ///< Semitones above the pitch, cycled through quickly.
};

/// Notes for one voice, in order and not overlapping.
using Track = std::vector<Note>;

/// An effect or a tune.
struct Sound {
  std::vector<Track> tracks;
  int length = 0;  ///< In samples.
  bool loops = false;
  int gain = 0;  ///< In dB.
  int vary = 0;  ///< Random detuning of each playback, in cents, so that repeats do not drone.
};

}  // namespace quartet
