#include "audio/sound_bank.h"

#include <algorithm>
#include <initializer_list>
#include <iterator>
#include <span>
#include <stdexcept>

#include "audio/track_notation.h"
#include "text/words.h"

namespace quartet {
namespace {

using Words = std::span<const std::string_view>;

// A line, with the indented lines that follow it.
struct Statement {
  int line = 0;
  std::vector<std::string_view> words;
};

std::vector<Statement> statements_of(const std::vector<Line>& lines) {
  std::vector<Statement> statements;
  for (const Line& line : lines) {
    const auto words = split_words(line.text);
    if (words.empty() || words.front().starts_with('#')) continue;
    if (statements.empty() || !line.text.starts_with(' ')) statements.push_back({line.number});
    std::ranges::copy(words, std::back_inserter(statements.back().words));
  }
  return statements;
}

struct Parameter {
  std::string_view name;
  int* value;
  int least;
  int most;
};

// Reads words of the form NAME=NUMBER.
Result<> read_parameters(Words words, std::initializer_list<Parameter> parameters) {
  for (const std::string_view word : words) {
    const auto equals = word.find('=');
    const auto* const known =
        std::ranges::find(parameters, word.substr(0, equals), &Parameter::name);
    if (known == parameters.end()) return fail("{}: no such parameter", word);
    const auto number = parse_integer(word.substr(equals + 1), known->least, known->most);
    if (!number) return fail("{}: expected {} to {}", word, known->least, known->most);
    *known->value = static_cast<int>(*number);
  }
  return {};
}

class BankReader {
 public:
  Result<> take(Words words) {
    if (words.size() < 2) return fail("a statement has at least two words");
    const std::string_view verb = words[0];
    const std::string_view name = words[1];
    const Words rest = words.subspan(2);
    if (verb == "track") return add_track(words.subspan(1));
    if (verb == "effect" || verb == "tune") return start_sound(name, rest, verb == "tune");
    if (verb == "pulse") return add_instrument(name, rest, Wave::pulse);
    if (verb == "triangle") return add_instrument(name, rest, Wave::triangle);
    if (verb == "noise") return add_instrument(name, rest, Wave::noise);
    if (verb != "phrase") return fail("{}: no such statement", verb);
    vocabulary_.phrases[name].assign(rest.begin(), rest.end());
    return {};
  }

  SoundBank::Sounds sounds;

 private:
  Result<> add_instrument(std::string_view name, Words words, Wave wave) {
    Instrument& made = vocabulary_.instruments[name] = {.wave = wave};
    return read_parameters(words, {{"duty", &made.duty, 5, 50},
                                   {"volume", &made.volume, 0, 100},
                                   {"attack", &made.attack, 1, 5000},
                                   {"decay", &made.decay, 1, 5000},
                                   {"sustain", &made.sustain, 0, 100},
                                   {"release", &made.release, 1, 5000},
                                   {"vibrato", &made.vibrato, 0, 1200}});
  }

  Result<> start_sound(std::string_view name, Words words, bool loops) {
    sound_ = &(sounds[std::string(name)] = {.loops = loops});
    return read_parameters(words, {{"step", &step_ms_, 5, 1000},
                                   {"vary", &sound_->vary, 0, 1200},
                                   {"gain", &sound_->gain, -20, 20}});
  }

  Result<> add_track(Words words) {
    if (sound_ == nullptr) return fail("a track belongs to an effect or a tune");
    auto track = read_track(words, vocabulary_, samples_in(step_ms_));
    if (!track) return pass_on(track);
    if (sound_->loops && !sound_->tracks.empty() && track->length != sound_->length) {
      return fail("the tracks of a tune must be of one length");
    }
    sound_->length = std::max(sound_->length, track->length);
    sound_->tracks.push_back(std::move(track->notes));
    return {};
  }

  Vocabulary vocabulary_;
  Sound* sound_ = nullptr;
  int step_ms_ = 100;
};

}  // namespace

Result<SoundBank> SoundBank::parse(const TextFile& file) {
  return parse_file(file, [](const std::vector<Line>& lines) -> Result<SoundBank> {
    BankReader reader;
    for (const Statement& statement : statements_of(lines)) {
      const auto taken = reader.take(statement.words);
      if (!taken) return fail_at(statement.line, 1, "{}", taken.error());
    }
    SoundBank bank;
    bank.sounds_ = std::move(reader.sounds);
    return bank;
  });
}

SoundBank SoundBank::bundled(std::string_view asset_name) {
  return must(parse(TextFile::of(asset(asset_name))));
}

const Sound& SoundBank::operator[](std::string_view name) const {
  const auto found = sounds_.find(name);
  if (found == sounds_.end()) throw std::logic_error("no sound is named " + std::string(name));
  return found->second;
}

}  // namespace quartet
