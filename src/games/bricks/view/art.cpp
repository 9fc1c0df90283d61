#include "games/bricks/view/art.h"

#include <algorithm>
#include <map>
#include <string>
#include <tuple>

#include "games/bricks/rules/pictures.h"
#include "games/bricks/rules/state.h"
#include "gfx/shapes.h"

namespace quartet::bricks {
namespace {

constexpr std::array<ColorRamp, hue_letters.size()> hues{{
    {ink::red[0], ink::red[1], ink::red[2], ink::red[3]},
    {ink::copper[0], ink::copper[1], ink::copper[3], ink::copper[4]},
    {ink::copper[0], ink::yellow[0], ink::yellow[1], ink::yellow[2]},
    {ink::green[1], ink::green[3], ink::green[4], ink::green[5]},
    {ink::blue[0], ink::blue[1], ink::blue[3], ink::blue[4]},
    {ink::violet[0], ink::violet[2], ink::violet[3], ink::pink[3]},
    {ink::pink[0], ink::pink[1], ink::pink[2], ink::pink[3]},
    {ink::night[2], ink::steel[0], ink::steel[3], ink::white},
}};

constexpr int hue_named(char letter) { return static_cast<int>(hue_letters.find(letter)); }

// The last row and column are a dark seam, which keeps the neighbours' digits apart.
constexpr Rect face{0, 0, block_side - 1, block_side - 1};

void paint_body(Sprite& block, const ColorRamp& colors, Wear wear) {
  block.fill(block.bounds(), ink::night[1]);
  if (wear == Wear::hollow) {
    fill_rounded(block, face, colors[0]);
    for (const int y : {0, face.height - 1}) block.fill(face.strip(y, 1).inset(1, 0), colors[2]);
    for (const int x : {0, face.width - 1}) block.fill({x, 1, 1, face.height - 2}, colors[1]);
    return;
  }
  const int body = wear == Wear::fresh ? 2 : 1;
  fill_rounded(block, face, colors[body]);
  block.fill(face.strip(0, 1).inset(1, 0), colors[body + 1]);
  block.fill(face.strip(face.height - 1, 1).inset(1, 0), colors[body - 1]);
  if (wear == Wear::fresh) block.fill({1, 1, 3, 1}, colors[3]);
  if (wear == Wear::cracked) block.draw_silhouette(sprites()["cracks"][0], {}, ink::night[1]);
}

// Flat and dark, with no bevel to compete with the picture.
void paint_background(Sprite& block, const ColorRamp& colors, Wear wear) {
  block.fill(block.bounds(), ink::black);
  fill_rounded(block, face, wear == Wear::hollow ? ink::night[1] : colors[0]);
  if (wear == Wear::hollow) draw_outline(block, face, colors[0]);
  if (wear == Wear::cracked) block.draw_silhouette(sprites()["cracks"][0], {}, ink::black);
}

Sprite paint_block(int number, BlockLook look) {
  const ColorRamp& colors = hues[look.hue];
  Sprite block({block_side, block_side});
  Color digit_color = ink::black;
  if (look.is_flashing) {
    paint_body(block, {colors[1], colors[2], ink::white, ink::white}, Wear::fresh);
  } else if (look.is_background) {
    paint_background(block, colors, look.wear);
    digit_color = colors[2];
  } else {
    paint_body(block, colors, look.wear);
    if (look.wear != Wear::fresh) digit_color = ink::white;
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

}  // namespace

const SpriteSheet& sprites() {
  static const SpriteSheet sheet = SpriteSheet::bundled("bricks/sprites.txt");
  return sheet;
}

const ColorRamp& colors_of_hue(int hue) { return hues[hue]; }

const ColorRamp& colors_of_ball(int number) {
  constexpr std::string_view rainbow = "proygbv";
  return hues[hue_named(rainbow[number % rainbow.size()])];
}

// The ranges widen, so that every level shows several colours.
int hue_of_number(int number) {
  constexpr std::string_view order = "bgyorpvbgyo";
  constexpr std::array<int, order.size()> highest{
      1, 2, 3, 5, 14, 31, 63, 99, 139, 179, toughest_block};
  return hue_named(order[std::ranges::lower_bound(highest, number) - highest.begin()]);
}

Wear wear_of(int number, int first_number) {
  if (3 * number <= first_number) return Wear::hollow;
  return 4 * number <= 3 * first_number ? Wear::cracked : Wear::fresh;
}

void draw_block(Canvas& canvas, Point corner, int number, BlockLook look) {
  // A level uses a few hundred looks of the thousands, so each is painted when it is first needed.
  constexpr std::size_t most_painted = 1000;
  static std::map<std::tuple<int, int, Wear, bool, bool>, Sprite> painted;
  if (painted.size() == most_painted) painted.clear();
  Sprite& block = painted[{number, look.hue, look.wear, look.is_flashing, look.is_background}];
  if (block.bounds().empty()) block = paint_block(number, look);
  canvas.draw(block, corner);
}

void draw_ball(Canvas& canvas, Point centre, int radius, const ColorRamp& colors) {
  fill_rounded(canvas, Rect::around(centre, {2 * radius, 2 * radius}), colors[2], radius - 1);
  canvas.plot(centre - Point{1, 1}, radius > 1 ? ink::white : colors[3]);
}

}  // namespace quartet::bricks
