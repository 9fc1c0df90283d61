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

}  // namespace quartet
