#include "games/quantum/view/figures.h"

#include <array>
#include <cstdlib>
#include <map>

#include "games/quantum/rules/ship.h"
#include "games/quantum/view/materials.h"
#include "gfx/shapes.h"

namespace quartet::quantum {

const SpriteSheet& sprites() {
  static const SpriteSheet sheet = SpriteSheet::bundled("quantum/sprites.txt");
  return sheet;
}

const SpriteSheet& signs(Language language) {
  static std::map<std::string_view, SpriteSheet> sheets;
  if (!sheets.contains(language.code))
    sheets.emplace(language.code,
                   SpriteSheet::bundled(fmt::format("quantum/signs-{}.txt", language.code)));
  return sheets.at(language.code);
}

void draw_ship(Canvas& canvas, Point at, Angle heading) {
  const auto wings = hull_of(at, heading);
  const Point forward = towards(heading, subpixels);
  for (int wing = 0; wing < 2; ++wing) {
    // The wing that faces the top left is lit.
    const Point facing = towards(heading + (wing == 0 ? -90 : 90) * degree, subpixels);
    const bool lit = facing.x + facing.y < 0;
    fill_shape(canvas, Outline(wings[wing]), [&](ShapePixel pixel) {
      const Point offset = from_px(pixel.at) + Point{subpixels, subpixels} / 2 - at;
      const auto along = dot(offset, forward) / (subpixels * subpixels);
      const auto aside = std::abs(cross(offset, forward)) / subpixels;
      if (along >= -1 && along <= 4 && aside < subpixels * 5 / 4)
        return along > 2 ? ink::blue[4] : ink::blue[1];
      if (aside > subpixels * 7 / 2) return ink::blue[lit ? 3 : 2];
      return lit ? ink::white : ink::steel[2];
    });
  }
}

void draw_ghost_ship(Canvas& canvas, Point at, Angle heading, Color color) {
  for (const Shape& wing : hull_of(at, heading)) {
    fill_shape(canvas, Outline(wing), [&](ShapePixel pixel) {
      return (pixel.at.x + pixel.at.y) % 2 == 0 ? color : Color{};
    });
  }
}

void draw_bonus(Canvas& canvas, Point centre, BonusKind bonus_kind, Ticks time,
                bool will_be_turned) {
  constexpr std::array names{"sharp_position", "sharp_speed", "life", "fuel"};
  // Only bonuses glow, which tells them apart from obstacles.
  draw_glow(canvas, Rect::around(centre, {52, 52}), shades_of(bonus_kind).front());
  for (int spark = 0; spark < 4; ++spark) {
    const Point place = centre + towards(normalised(time * 3 * degree + spark * 90 * degree), 16);
    canvas.fill(Rect::around(place, {2, 2}), shades_of(bonus_kind).back());
  }
  const Sprite& symbol = sprites()[names[static_cast<int>(bonus_kind)]][time / 20];
  canvas.draw_centred(will_be_turned ? turned_clockwise({{symbol}})[0] : symbol, centre);
}

void draw_mote(Canvas& canvas, Point centre, Ticks time) {
  canvas.draw_centred(sprites()["mote"][time / 6], centre);
}

std::span<const Color> shades_of(BonusKind bonus_kind) {
  constexpr std::array<std::span<const Color>, 4> shades{ink::blue, ink::green, ink::pink,
                                                         ink::yellow};
  return shades[static_cast<int>(bonus_kind)].last(3);
}

Phrase name_of(BonusKind bonus_kind) {
  constexpr std::array names{Phrase("Smaller cloud"), Phrase("Steadier speed"),
                             Phrase("Extra life"), Phrase("Fuel")};
  return names[static_cast<int>(bonus_kind)];
}

}  // namespace quartet::quantum
