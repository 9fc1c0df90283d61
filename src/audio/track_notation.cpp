#include "audio/track_notation.h"

#include <optional>
#include <utility>

#include "text/words.h"

namespace quartet {
namespace {

constexpr int steps_per_bar = 16;
constexpr int most_phrase_depth = 8;

// Removes `mark` and the text after it from `word`, and returns that text. Returns `otherwise` if
// `word` has no such mark.
std::string_view cut_suffix(std::string_view& word, char mark, std::string_view otherwise) {
  const auto at = word.find(mark);
  if (at == std::string_view::npos) return otherwise;
  return std::exchange(word, word.substr(0, at)).substr(at + 1);
}

// The MIDI pitch of a note name such as "C4", "F#3" or "Bb5".
std::optional<int> pitch_of(std::string_view name) {
  constexpr std::string_view scale = "C D EF G A B";
  if (name.size() < 2 || scale.find(name.front()) == std::string_view::npos) return std::nullopt;
  int pitch = static_cast<int>(scale.find(name.front()));
  name.remove_prefix(1);
  if (name.starts_with('#') || name.starts_with('b')) {
    pitch += name.front() == '#' ? 1 : -1;
    name.remove_prefix(1);
  }
  const auto octave = parse_integer(name, 0, 9);
  if (!octave) return std::nullopt;
  return pitch + 12 * (static_cast<int>(*octave) + 1);
}

class TrackReader {
 public:
  TrackReader(const Vocabulary& vocabulary, int step_samples)
      : vocabulary_(vocabulary), step_samples_(step_samples) {}

  Result<> read(std::span<const std::string_view> words, int semitones_up, int depth) {
    if (depth > most_phrase_depth) return fail("a phrase contains itself");
    for (const std::string_view word : words) {
      if (auto taken = take(word, semitones_up, depth); !taken) return pass_on(taken, word);
    }
    return {};
  }

  ParsedTrack track;

 private:
  Result<> take(std::string_view word, int semitones_up, int depth) {
    if (word == "|") {
      const int excess = track.length / step_samples_ % steps_per_bar;
      if (excess != 0) return fail("this bar line falls on step {} of {}", excess, steps_per_bar);
      return {};
    }
    if (word.starts_with('@')) {
      const auto found = vocabulary_.instruments.find(word.substr(1));
      if (found == vocabulary_.instruments.end()) return fail("no such instrument");
      instrument_ = found->second;
      return {};
    }
    const auto name = word.substr(0, word.find_first_of("+-"));
    const auto phrase = vocabulary_.phrases.find(name);
    if (phrase == vocabulary_.phrases.end()) return take_note(word, semitones_up);
    const auto shift = parse_integer(name == word ? "0" : word.substr(name.size()), -48, 48);
    if (!shift) return fail("not a number of semitones");
    return read(phrase->second, semitones_up + static_cast<int>(*shift), depth + 1);
  }

  Result<> take_note(std::string_view word, int semitones_up) {
    const auto steps = parse_integer(cut_suffix(word, ':', "1"), 1, 256);
    if (!steps) return fail("not a number of steps");
    Note note{instrument_, track.length, static_cast<int>(*steps) * step_samples_};
    track.length += note.length;
    if (word == ".") return {};

    for (const char digit : cut_suffix(word, '^', "")) {
      const auto semitones = std::string_view("0123456789abcdef").find(digit);
      if (semitones == std::string_view::npos) return fail("an arpeggio is hexadecimal digits");
      note.arpeggio.push_back(static_cast<int>(semitones));
    }
    const auto last_pitch = pitch_of(cut_suffix(word, '>', word));
    const auto pitch = pitch_of(word);
    if (!pitch || !last_pitch) return fail("neither a note nor a phrase");
    note.pitch = *pitch + semitones_up;
    note.slide = *last_pitch - *pitch;
    track.notes.push_back(std::move(note));
    return {};
  }

  const Vocabulary& vocabulary_;
  int step_samples_;
  Instrument instrument_;
};

}  // namespace

Result<ParsedTrack> read_track(std::span<const std::string_view> words,
                               const Vocabulary& vocabulary, int step_samples) {
  TrackReader reader(vocabulary, step_samples);
  return reader.read(words, 0, 0).map([&] { return std::move(reader.track); });
}

}  // namespace quartet
