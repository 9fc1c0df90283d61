#include "games/supaplex/view/scenery.h"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "core/random.h"
#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/view/backdrop.h"
#include "games/supaplex/view/objects.h"

namespace quartet::supaplex {
namespace {

constexpr int seen_height = 360;  // px of the level. The hero's row is below that.
constexpr int floor_row = 12;
constexpr int bank_width = 3;  // Cells of earth at each side of the level's top row.

Tile earth_at(Point cell) {
  constexpr std::array buried{Tile::electron, Tile::stone, Tile::electron, Tile::chip};
  const int pick = Random::at(cell).below(24);
  return pick < std::ssize(buried) ? buried[pick] : Tile::board;
}

// The level with `margin` cells added at both sides and at the top, where they make a vault.
Scene widened(const Scene& level, Point margin) {
  Scene scene{.size = {level.size.width + 2 * margin.x, level.size.height + margin.y}};
  const int middle = level.size.width / 2;
  for (int index = 0; index < scene.size.area(); ++index) {
    const Point cell = scene.place_of(index) - margin;
    const int aside = std::abs(cell.x - middle);
    const int vault_rows = std::min(margin.y / 3, 2 + aside / 2);
    if (level.contains(cell) || cell.y >= floor_row) {
      scene.pieces.push_back(level[cell]);
    } else {
      const bool is_earth = aside > middle - bank_width || cell.y + margin.y < vault_rows;
      scene.pieces.push_back({is_earth ? earth_at(cell) : Tile::none});
    }
  }
  return scene;
}

}  // namespace

Scenery::Scenery()
    : simulation_(start_level(must(parse_level(TextFile::of(asset("supaplex/scenery.txt")))))),
      scene_(scene_of(*simulation_)) {}

void Scenery::tick() {
  simulation_->step(no_input);
  adapter_for(*simulation_).fill(scene_, nullptr, *simulation_);
}

void Scenery::draw(Canvas& canvas) const {
  const Tileset& tiles = Tileset::large();
  const Point corner{canvas.bounds().middle(scene_.size * tiles.side).x,
                     canvas.size().height - seen_height};
  const auto cells_to_cover = [&](int px) {
    return (std::max(0, px) + tiles.side - 1) / tiles.side;
  };
  const Point margin{cells_to_cover(corner.x + 1), cells_to_cover(corner.y)};
  draw_backdrop(canvas, time());
  draw_objects({canvas, tiles, corner - margin * tiles.side, canvas.bounds(), time()},
               widened(scene_, margin));
}

}  // namespace quartet::supaplex
