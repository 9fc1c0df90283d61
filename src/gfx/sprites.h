#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/ticks.h"
#include "gfx/canvas.h"
#include "text/text_file.h"

namespace quartet {

using Sprite = Canvas;

/// The frames of one sprite.
struct Animation {
  std::vector<Sprite> frames;

  /// The frame number wraps around, and may be negative.
  const Sprite& operator[](Ticks frame) const {
    const auto count = std::ssize(frames);
    return frames[(frame % count + count) % count];
  }
};

/// A text file of sprites: a line `sprite NAME`, then rows of palette letters, with the frames
/// side by side. Lines that start with '#' are comments.
class SpriteSheet {
 public:
  static Result<SpriteSheet> parse(const TextFile& file);
  static SpriteSheet bundled(std::string_view asset_name);

  /// Throws if no sprite has that name, which is a bug.
  const Animation& operator[](std::string_view name) const;

  /// With every frame `shrunk` to that size.
  SpriteSheet shrunk_to(Size size) const;

 private:
  std::map<std::string, Animation, std::less<>> animations_;
};

Animation turned_clockwise(const Animation& animation);

/// A copy of another size. Each pixel is the mean of those that it covers, or clear if most of them
/// are.
Sprite resized(const Sprite& sprite, Size size);

}  // namespace quartet
