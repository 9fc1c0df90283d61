#include <utility>

#include "games/invaders/view/scenery/journey.h"
#include "games/invaders/view/scenery/landforms.h"
#include "gfx/shapes.h"

namespace quartet::invaders::scenery {
namespace {

constexpr Color hive_sky = mix(ink::black, ink::red[0], 9);
constexpr Color hive_haze = mix(ink::black, ink::red[0], 72);

// A swollen star, half set. It is brightest at its edge, so that the boss and the red warnings of
// its beams stay clear in front of it.
Canvas paint_red_star(Random& random) {
  constexpr Point centre{330, 214};
  constexpr int radius = 148;
  Canvas layer = blank_layer();
  const Canvas::Clip above_ground(layer, backdrop.strip(0, 294));
  // The corona: two shells of gas, whose edges billow. Each has a depth in px and a brightness.
  constexpr int billows = 60;
  for (const auto& [depth, brightness] : {std::pair{22, 34}, {10, 54}}) {
    for (int billow = 0; billow < billows; ++billow) {
      const Point place =
          around(centre, radius - random.between(24, 24 + depth / 2), 1.0 * billow / billows);
      fill_disc(layer, place, 28 + depth, mix(hive_sky, ink::red[0], brightness));
    }
  }
  paint_each(layer, Rect::around(centre, Size{2, 2} * radius), [&](Point at) {
    const double outwards = length_of(at.x - centre.x, at.y - centre.y) / radius;
    if (outwards > 1) return Color{};
    const double limb = outwards * outwards * outwards;
    return mix(mix(hive_sky, ink::red[0], 62), mix(ink::red[0], ink::red[1], 36),
               banded(at, limb * limb - 0.12, 4));
  });
  return layer;
}

// A curved thorn, which grows `reach` px to one side of `root` and turns upwards.
void draw_thorn(Canvas& tower, Point root, int reach, Color color) {
  const int length = std::abs(reach);
  for (int step = 0; step < 2 * length; ++step) {
    const double along = step / (2.0 * length);
    const Point offset{whole(reach * along * (2 - along)), -whole(1.3 * length * along * along)};
    fill_disc(tower, root + offset, whole(length * (1 - along) / 7), color);
  }
}

// A swelling full of brood cells, which glow faintly.
void draw_nest(Canvas& tower, Rect area, const Tones& wax, Color cell, Random& random) {
  fill_oval(tower, area, wax.body);
  fill_oval(tower, area.inset(1).moved({1, 1}), wax.shadow);
  const Rect comb = area.inset(area.width / 5, area.height / 4);
  for (int row = 0; row < comb.height / 4; ++row) {
    for (int x = comb.x + row % 2 * 2; x < comb.right() - 2; x += 5)
      tower.fill({x, comb.y + 4 * row + 1, 3, 2}, random.chance(55) ? cell : wax.body);
  }
}

// A grown tower: a bent stalk with flared roots, which bears nests and thorns.
Canvas paint_hive_tower(int height, const Tones& wax, Color cell, Random& random) {
  Canvas tower({height, height});
  const int bend = random.between(-height / 5, height / 5);
  // `down` is 0 at the tip and 1 at the roots.
  const auto stalk_at = [&](double down) {
    return Point{height / 2 + whole(bend * (1 - down) * (1 - down)), whole(height * down)};
  };
  for (int y = 0; y < height; ++y) {
    const double down = 1.0 * y / height;
    const int half = whole(height * (0.06 * down + 0.24 * std::pow(down, 8)));
    tower.fill({stalk_at(down).x - half, y, 2 * half + 1, 1}, wax.shadow);
  }
  for (const double down : {0.3, 0.52, 0.76}) {
    const int width = whole(height * (0.07 + 0.2 * down));
    for (const int side : {-1, 1})
      draw_thorn(tower, stalk_at(down), side * (width - random.below(width / 3)), wax.shadow);
    draw_nest(tower, Rect::around(stalk_at(down), {width, width * 3 / 4}), wax, cell, random);
  }
  light_edges(tower, {1, -1}, wax.lit);
  light_edges(tower, {-1, 0}, wax.rim);
  return tower;
}

Canvas paint_colony(int foot, int count, int tallest, const Tones& wax, Random& random) {
  // The cells of the shorter towers are farther off, and so fainter.
  const Color cell = mix(wax.shadow, ink::copper[1], tallest / 3);
  Canvas layer = blank_layer();
  for (int tower = 0; tower < count; ++tower) {
    const int x = spread(layer, tower, count, random);
    const int height = random.between(tallest * 3 / 5, tallest);
    const int side = random.sign();
    stand(layer, paint_hive_tower(height / 2, wax, cell, random),
          {x + side * height / 4, foot + 4});
    stand(layer, paint_hive_tower(height, wax, cell, random), {x, foot + 4});
  }
  draw_ground(layer, foot, foot + tallest / 3, 3, {wax.shadow, wax.shadow, wax.body, wax.lit});
  return layer;
}

// A bed of eggs along the bottom of the screen.
Canvas paint_eggs(Random& random) {
  constexpr Tones shell = tones_of(mix(ink::black, ink::night[1], 40), ink::red[0], 95);
  constexpr int eggs = 26;
  Canvas layer = blank_layer();
  for (const int foot : {368, 380}) {
    for (int index = 0; index < eggs; ++index) {
      const int width = random.between(22, 36);
      Canvas egg({width, width * 9 / 8});
      fill_oval(egg, egg.bounds(), shell.lit);
      fill_oval(egg, egg.bounds().inset(1).moved({1, 2}), shell.body);
      fill_oval(egg, egg.bounds().inset(4).moved({3, 4}), shell.shadow);
      light_edges(egg, {0, -1}, shell.rim);
      stand(layer, egg, {spread(layer, index, eggs, random), foot + random.below(6)});
    }
  }
  return layer;
}

}  // namespace

Panorama paint_hive() {
  Random random(9);
  Panorama panorama(hive_sky);
  panorama.add_haze(20, 290, hive_haze);
  panorama.add_landmark(paint_red_star(random));
  Canvas smoke = blank_layer();
  draw_wisps(smoke, backdrop.strip(150, 110), 4, 280, mix(hive_sky, ink::red[0], 38));
  panorama.add_layer(smoke, 28);
  const Tones far = tones_of(mix(hive_sky, ink::red[0], 28), ink::red[0], 25);
  panorama.add_layer(paint_colony(290, 7, 72, far, random), 14);
  const Tones near = tones_of(mix(ink::night[1], ink::red[0], 8), ink::red[1], 52);
  panorama.add_layer(paint_colony(314, 3, 176, near, random), 42);
  panorama.add_layer(paint_eggs(random), 100);
  return panorama;
}

}  // namespace quartet::invaders::scenery
