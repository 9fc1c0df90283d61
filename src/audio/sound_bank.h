#pragma once

#include <map>
#include <string>
#include <string_view>

#include "audio/sound.h"
#include "text/text_file.h"

namespace quartet {

/// The effects and tunes of one text file. docs/assets.md describes the notation.
class SoundBank {
 public:
  using Sounds = std::map<std::string, Sound, std::less<>>;

  static Result<SoundBank> parse(const TextFile& file);
  static SoundBank bundled(std::string_view asset_name);

  /// Throws if no sound has that name, which is a bug.
  const Sound& operator[](std::string_view name) const;
  const Sounds& all() const { return sounds_; }

 private:
  Sounds sounds_;
};

}  // namespace quartet
