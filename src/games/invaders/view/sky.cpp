#include "games/invaders/view/sky.h"

#include <array>
#include <cmath>

#include "core/random.h"
#include "gfx/packed_picture.h"
#include "gfx/shapes.h"
#include "gfx/space.h"
#include "ui/style.h"

namespace quartet::invaders {
namespace {

constexpr int horizon_height = 34;
constexpr int planet_radius = 2800;

struct Skyscape {
  std::array<Color, 4> nebula;
  std::array<Color, 4> moon;
  Point moon_centre;
  int moon_radius = 0;
};

constexpr auto& night = ink::night;
constexpr std::array<Skyscape, 9> skyscapes{{
    {{night[0], night[1], ink::blue[0], ink::blue[0]},
     {night[1], night[2], night[3], ink::steel[0]},
     {540, 236},
     26},
    {{night[0], ink::green[0], ink::green[0], ink::green[1]},
     {night[0], ink::green[0], ink::green[1], ink::green[2]},
     {96, 232},
     40},
    {{night[0], night[1], ink::violet[0], ink::violet[0]},
     {night[1], ink::violet[0], ink::violet[1], ink::pink[0]},
     {470, 226},
     54},
    {{night[0], night[1], night[1], ink::copper[0]},
     {night[0], night[1], ink::copper[0], ink::copper[1]},
     {150, 200},
     72},
    {{night[0], ink::green[0], ink::blue[0], ink::blue[0]},
     {night[0], night[1], ink::blue[0], ink::blue[1]},
     {560, 160},
     90},
    {{night[0], night[1], ink::violet[0], ink::pink[0]},
     {night[0], night[1], night[2], night[3]},
     {70, 36},
     22},
    {{night[0], night[1], night[2], ink::green[1]},
     {night[0], night[1], ink::green[1], ink::green[2]},
     {400, 170},
     100},
    {{night[0], ink::violet[0], ink::violet[0], ink::violet[1]},
     {night[0], night[1], ink::red[0], ink::copper[1]},
     {80, 180},
     84},
    {{night[0], night[1], night[1], ink::red[0]},
     {night[0], night[0], ink::copper[0], ink::red[0]},
     {530, 210},
     66},
}};

Canvas paint_horizon() {
  constexpr std::array sea{night[1], ink::blue[0], ink::blue[1], ink::blue[2]};
  constexpr std::array land{ink::green[0], ink::green[1], ink::green[2], ink::green[3]};
  constexpr std::array air{Color{}, ink::blue[0], ink::blue[1], ink::blue[3]};
  constexpr int air_height = 12;
  Canvas planet({stage.width, horizon_height + air_height});
  Random random(4);
  for (int y = 0; y < planet.size().height; ++y) {
    for (int x = 0; x < stage.width; ++x) {
      const auto from_centre =
          static_cast<float>(std::hypot(x - stage.width / 2, planet_radius + air_height + 6 - y));
      const float depth = planet_radius - from_centre;
      const bool is_land = clouds_at({x, y}, {64, 16}, stage.width, 3) > 0.52F;
      const float light = 1 - std::sqrt(std::max(0.0F, depth) / 34);
      const float glow = std::max(0.0F, 1 + depth / air_height);
      planet.plot({x, y}, depth < 0 ? shade_at({x, y}, air, glow * glow * glow)
                                    : shade_at({x, y}, is_land ? land : sea, light));
      if (depth > 6 && is_land && random.chance(3))
        planet.plot({x, y}, ink::yellow[random.below(2)]);
    }
  }
  return planet;
}

// Only the latest level's picture is cached, since levels are played in order.
const PackedPicture& nebula_of(int level) {
  static PackedPicture nebula;
  static int painted_level = 0;
  if (level != painted_level) {
    const Skyscape& sky = skyscapes[(level - 1) % skyscapes.size()];
    Canvas picture = paint_nebula(stage.size(), sky.nebula, 10 * level);
    picture.draw_centred(paint_planet(sky.moon_radius, sky.moon, level), sky.moon_centre);
    picture.tint(stage, ink::black, 25);  // Keeps shots visible against a moon.
    nebula = PackedPicture(picture);
    painted_level = level;
  }
  return nebula;
}

}  // namespace

const Canvas& horizon() {
  static const Canvas planet = paint_horizon();
  return planet;
}

void draw_sky(Canvas& canvas, int level, Ticks travel, int streak) {
  nebula_of(level).draw(canvas, {});
  draw_starfield(canvas, stage, 0, travel, {0, streak});
  canvas.draw(horizon(), {0, stage.height - horizon().size().height});
}

void draw_menu_sky(Canvas& canvas, Ticks time) { draw_sky(canvas, 6, time / 3); }

}  // namespace quartet::invaders
