#include "games/bricks/view/art.h"

#include <algorithm>
#include <string>

#include "games/bricks/rules/state.h"

namespace quartet::bricks {
namespace {

// The light colours get black digits. The last three are for three-digit numbers, and get white
// digits.
constexpr std::array<ColorRamp, 11> color_ramps{{
    {ink::blue[2], ink::blue[3], ink::blue[4]},
    {ink::green[3], ink::green[4], ink::green[5]},
    {ink::green[4], ink::green[5], ink::yellow[2]},
    {ink::yellow[0], ink::yellow[1], ink::yellow[2]},
    {ink::copper[2], ink::copper[3], ink::copper[4]},
    {ink::red[2], ink::red[3], ink::pink[3]},
    {ink::pink[1], ink::pink[2], ink::pink[3]},
    {ink::violet[2], ink::violet[3], ink::pink[3]},
    {ink::pink[0], ink::pink[1], ink::pink[2]},
    {ink::violet[1], ink::violet[2], ink::violet[3]},
    {ink::blue[1], ink::blue[2], ink::blue[3]},
}};

// The highest block number for each colour. The ranges widen, so that every level shows several
// colours.
constexpr std::array<int, color_ramps.size()> colour_limits{
    1, 2, 3, 5, 14, 31, 63, 99, 139, 179, toughest_block};

Sprite paint_block(int number, const ColorRamp& colors, Color digit_color) {
  Sprite block({block_side, block_side});
  const Rect face = block.bounds();
  block.fill(face, colors[0]);
  block.fill({0, 0, block_side - 1, block_side - 1}, colors[2]);
  block.fill(face.inset(1), colors[1]);
  block.plot({0, 0}, ink::white);
  for (const Point corner : {Point{block_side - 1, 0}, Point{0, block_side - 1},
                             Point{block_side - 1, block_side - 1}}) {
    block.plot(corner, ink::black);
  }

  const std::string digits = std::to_string(number);
  const Animation& font = sprites()[digits.size() < 3 ? "wide_digits" : "narrow_digits"];
  const int pitch = font[0].size().width + 1;
  Point pen =
      face.middle({static_cast<int>(digits.size()) * pitch - 1, font[0].size().height}).corner();
  for (const char digit : digits) {
    block.draw_silhouette(font[digit - '0'], pen, digit_color);
    pen.x += pitch;
  }
  return block;
}

Animation paint_blocks(bool flashing) {
  Animation blocks;
  for (int number = 0; number <= toughest_block; ++number) {
    const ColorRamp& colors = colors_of_block(number);
    blocks.frames.push_back(
        flashing ? paint_block(number, {colors[1], ink::white, colors[2]}, ink::black)
                 : paint_block(number, colors, number < 100 ? ink::black : ink::white));
  }
  return blocks;
}

}  // namespace

const SpriteSheet& sprites() {
  static const SpriteSheet sheet = SpriteSheet::bundled("bricks/sprites.txt");
  return sheet;
}

const ColorRamp& colors_of_block(int number) {
  return color_ramps[std::ranges::lower_bound(colour_limits, number) - colour_limits.begin()];
}

const ColorRamp& colors_of_ball(int number) {
  constexpr std::array rainbow{6, 5, 4, 3, 1, 0, 7};
  return color_ramps[rainbow[number % rainbow.size()]];
}

void draw_block(Canvas& canvas, Point corner, int number, bool flashing) {
  static const Animation plain = paint_blocks(false);
  static const Animation white = paint_blocks(true);
  canvas.draw((flashing ? white : plain)[number], corner);
}

}  // namespace quartet::bricks
