#include "games/invaders/view/sky.h"

#include <array>
#include <optional>

#include "games/invaders/view/scenery/journey.h"

namespace quartet::invaders {
namespace {

using PaintPanorama = scenery::Panorama (*)();

struct Stop {
  Phrase name;
  PaintPanorama paint;
};

// One stop for each level.
constexpr std::array<Stop, 9> journey{{{Phrase("Earth orbit"), scenery::paint_earth_orbit},
                                       {Phrase("The Moon"), scenery::paint_moon},
                                       {Phrase("Mars"), scenery::paint_mars},
                                       {Phrase("Asteroid belt"), scenery::paint_asteroid_belt},
                                       {Phrase("Jupiter"), scenery::paint_jupiter},
                                       {Phrase("Saturn"), scenery::paint_saturn},
                                       {Phrase("Outer ice"), scenery::paint_outer_ice},
                                       {Phrase("The gate"), scenery::paint_gate},
                                       {Phrase("The hive"), scenery::paint_hive}}};

const Stop& stop_of(int level) { return journey[(level - 1) % journey.size()]; }

// Only the latest panorama is kept, since levels are played in order.
const scenery::Panorama& cached_panorama(PaintPanorama paint) {
  static std::optional<scenery::Panorama> panorama;
  static PaintPanorama painted_by = nullptr;
  if (!panorama || paint != painted_by) {
    panorama.reset();  // Frees the old panorama before the next is painted.
    panorama = paint();
    painted_by = paint;
  }
  return *panorama;
}

}  // namespace

const Canvas& horizon() {
  static const Canvas planet = scenery::paint_earth_horizon();
  return planet;
}

Phrase name_of_place(int level) { return stop_of(level).name; }

void draw_sky(Canvas& canvas, int level, Ticks travel, int streak) {
  cached_panorama(stop_of(level).paint).draw(canvas, travel, streak);
}

void draw_menu_sky(Canvas& canvas, Ticks time) {
  cached_panorama(scenery::paint_high_orbit).draw(canvas, time / 3, 0);
}

}  // namespace quartet::invaders
