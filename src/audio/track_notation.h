#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "audio/sound.h"
#include "core/result.h"

namespace quartet {

/// The instruments and phrases that a track can refer to by name.
struct Vocabulary {
  std::map<std::string_view, Instrument> instruments;
  std::map<std::string_view, std::vector<std::string_view>> phrases;
};

struct ParsedTrack {
  Track notes;
  int length = 0;  ///< In samples, any rests at the end included.
};

/// Reads the words of a `track` line, in which one step lasts `step_samples`.
Result<ParsedTrack> read_track(std::span<const std::string_view> words,
                               const Vocabulary& vocabulary, int step_samples);

}  // namespace quartet
