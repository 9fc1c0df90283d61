#include "games/invaders/view/sky.h"

#include <array>
#include <optional>

#include "games/invaders/view/scenery/journey.h"

namespace quartet::invaders {
namespace {

using PaintPanorama = scenery::Panorama (*)();

// One panorama for each level.
constexpr std::array<PaintPanorama, 9> journey{
    scenery::paint_earth_orbit,   scenery::paint_moon,    scenery::paint_mars,
    scenery::paint_asteroid_belt, scenery::paint_jupiter, scenery::paint_saturn,
    scenery::paint_outer_ice,     scenery::paint_gate,    scenery::paint_hive};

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

void draw_sky(Canvas& canvas, Rect over, int level, Ticks travel, int streak) {
  cached_panorama(journey[(level - 1) % journey.size()]).draw(canvas, over, travel, streak);
}

void draw_menu_sky(Canvas& canvas, Ticks time) {
  cached_panorama(scenery::paint_high_orbit).draw(canvas, canvas.bounds(), time / 3, 0);
}

}  // namespace quartet::invaders
