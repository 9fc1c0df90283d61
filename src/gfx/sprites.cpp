#include "gfx/sprites.h"

#include <stdexcept>

#include "text/words.h"

namespace quartet {
namespace {

Result<> read_row(const Line& line, int y, Animation& animation) {
  const auto words = split_words(line.text);
  if (words.size() != animation.frames.size()) return fail_at(line.number, 1, "a frame is missing");
  for (std::size_t index = 0; index < words.size(); ++index) {
    Sprite& frame = animation.frames[index];
    const std::string_view letters = words[index];
    if (std::ssize(letters) != frame.size().width) return fail_at(line, letters, "a ragged row");
    for (int x = 0; x < frame.size().width; ++x) {
      const auto color = ink::of_letter(letters[x]);
      if (!color) return fail_at(line, letters.substr(x), "not a letter of the palette");
      frame.plot({x, y}, *color);
    }
  }
  return {};
}

Result<Animation> read_animation(const std::vector<Line>& rows) {
  Animation animation;
  for (const std::string_view letters : split_words(rows.front().text)) {
    animation.frames.emplace_back(
        Size{static_cast<int>(letters.size()), static_cast<int>(rows.size())});
  }
  for (int y = 0; y < std::ssize(rows); ++y) {
    if (auto read = read_row(rows[y], y, animation); !read) return pass_on(read);
  }
  return animation;
}

Color mean_color(const Sprite& sprite, Rect area) {
  std::array<std::uint32_t, 3> sums{};
  std::uint32_t count = 0;
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      const Color color = sprite.at({x, y});
      count += color.is_clear() ? 0 : 1;
      for (unsigned channel = 0; channel < sums.size(); ++channel)
        sums[channel] += color.argb >> (8 * channel) & 0xFFU;
    }
  }
  if (count == 0 || 5 * static_cast<int>(count) < 2 * area.size().area()) return {};
  return {0xFF000000U | sums[2] / count << 16U | sums[1] / count << 8U | sums[0] / count};
}

}  // namespace

Result<SpriteSheet> SpriteSheet::parse(const TextFile& file) {
  return parse_file(file, [](const std::vector<Line>& lines) -> Result<SpriteSheet> {
    constexpr std::string_view heading = "sprite ";
    std::map<std::string, std::vector<Line>> rows_by_name;
    std::string name;
    for (const Line& line : lines) {
      if (trim(line.text).empty() || line.text.starts_with('#')) continue;
      if (line.text.starts_with(heading)) {
        name = trim(std::string_view(line.text).substr(heading.size()));
        if (rows_by_name.contains(name))
          return fail_at(line.number, 1, "a second sprite of this name");
      } else {
        rows_by_name[name].push_back(line);
      }
    }
    SpriteSheet sheet;
    for (const auto& [sprite_name, rows] : rows_by_name) {
      auto animation = read_animation(rows);
      if (!animation) return pass_on(animation);
      sheet.animations_[sprite_name] = std::move(*animation);
    }
    return sheet;
  });
}

SpriteSheet SpriteSheet::bundled(std::string_view asset_name) {
  return must(parse(TextFile::of(asset(asset_name))));
}

const Animation& SpriteSheet::operator[](std::string_view name) const {
  const auto found = animations_.find(name);
  if (found == animations_.end()) throw std::logic_error("no sprite is named " + std::string(name));
  return found->second;
}

Animation turned_clockwise(const Animation& animation) {
  Animation turned;
  for (const Sprite& frame : animation.frames) {
    const auto [width, height] = frame.size();
    Sprite& turned_frame = turned.frames.emplace_back(Size{height, width});
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) turned_frame.plot({height - 1 - y, x}, frame.at({x, y}));
    }
  }
  return turned;
}

Sprite resized(const Sprite& sprite, Size size) {
  if (size == sprite.size()) return sprite;
  const auto start_of = [&](Point at) {
    return Point{at.x * sprite.size().width / size.width,
                 at.y * sprite.size().height / size.height};
  };
  Sprite result(size);
  for (Point at; at.y < size.height; ++at.y) {
    for (at.x = 0; at.x < size.width; ++at.x) {
      const Point first = start_of(at);
      const Point span = start_of(at + Point{1, 1}) - first;
      result.plot(at,
                  mean_color(sprite, Rect::at(first, {std::max(1, span.x), std::max(1, span.y)})));
    }
  }
  return result;
}

SpriteSheet SpriteSheet::shrunk_to(Size size) const {
  SpriteSheet small = *this;
  for (auto& [name, animation] : small.animations_) {
    for (Sprite& frame : animation.frames) frame = resized(frame, size);
  }
  return small;
}

}  // namespace quartet
