#include "games/quantum/view/figures.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <deque>
#include <map>

#include "games/quantum/outline.h"
#include "games/quantum/rules/ship.h"
#include "gfx/packed_picture.h"
#include "gfx/shapes.h"

namespace quartet::quantum {
namespace {

// Calls `shade(pixel, depth)` for each pixel of the shape. `depth` is the distance from the edge,
// in px.
void fill_shape(Canvas& canvas, const Shape& shape, const auto& shade) {
  const Outline outline(shape);
  const Rect area = outline.bounds(1).overlap(canvas.clip());
  for (int y = area.y; y < area.bottom(); ++y) {
    const Rect row = outline.part_of_row(area, y);
    for (int first = row.x; first < row.right(); first += Outline::batch) {
      for (Point pixel{first, y}; const float distance : outline.distances_from(pixel)) {
        const Color color = distance > 0.5F ? Color{} : shade(pixel, 0.5F - distance);
        if (!color.is_clear()) canvas.plot(pixel, color);
        ++pixel.x;
      }
    }
  }
}

// Shading is slow, so the pictures of static shapes are cached.
void draw_still_shape(Canvas& canvas, const Shape& shape, std::span<const Color> neon) {
  struct Painted {
    Shape shape;
    Color color;
    PackedPicture picture;
  };
  constexpr std::size_t most_painted = 96;  // More than two screens of the densest sector.
  static std::deque<Painted> recent;

  const Rect bounds = Outline(shape).bounds(2);
  if (!bounds.touches(canvas.clip())) return;
  const Shape own = shape.moved(from_px(Point{} - bounds.corner()));
  auto found = std::ranges::find_if(
      recent, [&](const Painted& each) { return each.shape == own && each.color == neon[2]; });
  if (found == recent.end()) {
    if (recent.size() == most_painted) recent.pop_back();
    Canvas picture(bounds.size());
    draw_neon_shape(picture, own, neon);
    recent.push_front({own, neon[2], PackedPicture(picture)});
    found = recent.begin();
  }
  found->picture.draw(canvas, bounds.corner());
}

// While a particle does not exist, a dotted outline shows where it will appear. The outline
// brightens and blinks just before it does.
void draw_particle_outline(Canvas& canvas, const Shape& shape, Angle cycle,
                           std::span<const Color> neon, bool flashing) {
  const bool imminent = cycle > full_turn * 5 / 6;
  const Color color = imminent && (!flashing || cycle / (9 * degree) % 2 == 0) ? neon[3] : neon[1];
  fill_shape(canvas, shape, [&](Point pixel, float depth) {
    return depth < 1 && (pixel.x / 2 % 2 == 0 || imminent) ? color : Color{};
  });
}

}  // namespace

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

void draw_neon_shape(Canvas& canvas, const Shape& shape, std::span<const Color> neon) {
  const std::array body{ink::black, neon[0], neon[1]};
  const Point centre = to_px(shape.centre);
  const auto radius = static_cast<float>(to_px(shape.radius) + 1);
  fill_shape(canvas, shape, [&](Point pixel, float depth) {
    const float light = static_cast<float>(centre.x - pixel.x + centre.y - pixel.y) / radius;
    if (depth < 1) return neon[light > 0 ? 3 : 2];
    if (depth < 2) return neon[light > 0 ? 2 : 1];
    if (depth >= 8 && depth < 9) return neon[light > 0 ? 1 : 0];
    // The dither is anchored to the shape's centre, so that the pattern moves with the shape.
    return shade_at(pixel - centre, body, 0.3F + 0.2F * light + 1 / depth);
  });
}

void draw_obstacle(Canvas& canvas, Point origin, const Obstacle& obstacle, int clock,
                   std::span<const Color> neon, bool flashing) {
  // Red, because a wave of yellow beads would look like a trail of coins.
  static constexpr std::array hot{ink::red[0], ink::red[1], ink::red[2], ink::red[3]};
  const Shape shape = obstacle.shape_at(clock).moved(from_px(origin));
  const Point rest = origin + to_px(obstacle.shape.centre);
  if (obstacle.obstacle_kind == ObstacleKind::atom && obstacle.swing > 0)
    draw_ring(canvas, rest, to_px(obstacle.swing), 1, neon[0]);
  if (obstacle.obstacle_kind == ObstacleKind::wave)
    draw_line(canvas, rest - Point{0, to_px(obstacle.swing)},
              rest + Point{0, to_px(obstacle.swing)}, neon[0]);
  if (!obstacle.exists_at(clock)) {
    draw_particle_outline(canvas, shape, obstacle.cycle_at(clock), neon, flashing);
  } else if (obstacle.obstacle_kind == ObstacleKind::wave || obstacle.swing != 0) {
    draw_neon_shape(canvas, shape, hot);
  } else if (obstacle.obstacle_kind == ObstacleKind::rotor) {
    draw_neon_shape(canvas, shape, neon);
  } else {
    draw_still_shape(canvas, shape, neon);
  }
}

void draw_ship(Canvas& canvas, Point at, Angle heading) {
  const auto wings = hull_of(at, heading);
  const Point forward = towards(heading, subpixels);
  for (int wing = 0; wing < 2; ++wing) {
    // The wing that faces the top left is lit.
    const Point facing = towards(heading + (wing == 0 ? -90 : 90) * degree, subpixels);
    const bool lit = facing.x + facing.y < 0;
    fill_shape(canvas, wings[wing], [&](Point pixel, float) {
      const Point offset = from_px(pixel) + Point{subpixels, subpixels} / 2 - at;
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
    fill_shape(canvas, wing,
               [&](Point pixel, float) { return (pixel.x + pixel.y) % 2 == 0 ? color : Color{}; });
  }
}

void draw_bonus(Canvas& canvas, Point centre, BonusKind bonus_kind, Ticks time) {
  constexpr std::array names{"sharp_position", "sharp_speed", "life", "fuel"};
  // Only bonuses glow, which tells them apart from obstacles.
  draw_glow(canvas, Rect::around(centre, {52, 52}), shades_of(bonus_kind).front());
  for (int spark = 0; spark < 4; ++spark) {
    const Point place = centre + towards(normalised(time * 3 * degree + spark * 90 * degree), 16);
    canvas.fill(Rect::around(place, {2, 2}), shades_of(bonus_kind).back());
  }
  canvas.draw_centred(sprites()[names[static_cast<int>(bonus_kind)]][time / 20], centre);
}

std::span<const Color> shades_of(BonusKind bonus_kind) {
  constexpr std::array<std::span<const Color>, 4> shades{ink::blue, ink::green, ink::red,
                                                         ink::yellow};
  return shades[static_cast<int>(bonus_kind)].last(3);
}

Phrase name_of(BonusKind bonus_kind) {
  constexpr std::array names{Phrase("Smaller cloud"), Phrase("Steadier speed"),
                             Phrase("Extra life"), Phrase("Fuel")};
  return names[static_cast<int>(bonus_kind)];
}

}  // namespace quartet::quantum
