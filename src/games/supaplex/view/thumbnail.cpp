#include "games/supaplex/view/thumbnail.h"

#include <algorithm>
#include <array>
#include <vector>

#include "games/supaplex/view/objects.h"
#include "games/supaplex/view/shades.h"

namespace quartet::supaplex {
namespace {

constexpr Color map_color_of(Tile tile) {
  if (tile == Tile::none || tile == Tile::invisible_wall) return ink::black;
  return shades_of(tile)[tile == Tile::chip || tile == Tile::chip_half ? 2 : 1];
}

}  // namespace

Rect small_map_place(Size map, Rect room) {
  constexpr int largest_side = 6;  // px
  const int side = std::min({largest_side, room.width / map.width, room.height / map.height});
  // Cells of unequal sizes look ragged, but are better than a map that is half as large.
  if (side >= 2) return room.middle(map * side);
  if (map.width * room.height > map.height * room.width)
    return room.middle({room.width, std::max(1, map.height * room.width / map.width)});
  return room.middle({std::max(1, map.width * room.height / map.height), room.height});
}

void draw_small_map(Canvas& canvas, Rect place, const Scene& scene) {
  static constexpr auto colors = [] {
    std::array<Color, static_cast<int>(Tile::invisible_wall) + 1> all;
    for (std::size_t tile = 0; tile < all.size(); ++tile)
      all[tile] = map_color_of(static_cast<Tile>(tile));
    return all;
  }();
  std::vector<int> columns(place.width);
  for (int x = 0; x < place.width; ++x) columns[x] = x * scene.size.width / place.width;
  const int hero = scene.hero.pose == Hero::Pose::gone ? -1 : scene.index_of(scene.hero.cell);
  const Rect seen = place.overlap(canvas.clip());
  for (int y = seen.y; y < seen.bottom() && !seen.empty(); ++y) {
    const int row_start = scene.index_of({0, (y - place.y) * scene.size.height / place.height});
    for (int x = seen.x - place.x; Color & pixel : canvas.row(seen, y)) {
      const int cell = row_start + columns[x++];
      pixel = colors[static_cast<int>(cell == hero ? Tile::hero : scene.pieces[cell].tile)];
    }
  }
}

Canvas make_thumbnail(const Scene& scene, Size room, int chapter) {
  constexpr int least_shaped_side = 4;  // px
  const int side = std::min(
      {Tileset::small_side, room.width / scene.size.width, room.height / scene.size.height});
  if (side < least_shaped_side) {
    Canvas thumbnail(small_map_place(scene.size, Rect::at({}, room)).size());
    draw_small_map(thumbnail, thumbnail.bounds(), scene);
    return thumbnail;
  }
  Canvas thumbnail(scene.size * side);
  thumbnail.fill(thumbnail.bounds(), ink::black);
  const Easel easel{thumbnail, Tileset::of_side(side), {}, thumbnail.bounds(), 0, chapter};
  draw_objects(easel, scene);
  if (scene.hero.pose != Hero::Pose::gone)
    thumbnail.draw(easel.tiles.sheet["hero_idle"][0], easel.corner_of(scene.hero.cell));
  return thumbnail;
}

}  // namespace quartet::supaplex
