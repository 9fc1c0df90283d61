#include "games/quantum/view/banks.h"

#include <array>
#include <optional>

#include "games/quantum/view/places.h"
#include "gfx/brushwork.h"
#include "gfx/shapes.h"

namespace quartet::quantum {
namespace {

constexpr int atom_pitch = 40;             // px
constexpr int tile_side = 6 * atom_pitch;  // px

// Large and small atoms in turn, as in a crystal of salt. It looks the same either way up.
Canvas paint_lattice(Color color) {
  const auto shade = [&](int percent) { return brushwork::mix(ink::black, color, percent); };
  Canvas tile({tile_side, tile_side});
  tile.fill(tile.bounds(), shade(14));
  for (int x = -tile_side; x <= 2 * tile_side; x += atom_pitch) {
    for (const int lean : {-tile_side, tile_side})
      draw_line(tile, {x, 0}, {x + lean, tile_side}, shade(27));
  }
  constexpr int step = atom_pitch / 2;
  for (int y = 0; y <= tile_side; y += step) {
    const int radius = y % atom_pitch == 0 ? 6 : 3;
    for (int x = y % atom_pitch; x <= tile_side; x += atom_pitch) {
      fill_disc(tile, {x, y}, radius, shade(25));
      fill_disc(tile, {x - 1, y - 1}, radius - 2, shade(36));
      tile.plot({x - radius / 2, y - radius / 2}, shade(58));
    }
  }
  return tile;
}

const Canvas& lattice_of(int style) {
  static std::array<std::optional<Canvas>, sector_count> tiles;
  auto& tile = tiles.at(style);
  if (!tile) tile = paint_lattice(sector_style(style).bank[2]);
  return *tile;
}

void fill_with_tiles(Canvas& canvas, Rect area, const Canvas& tile, Point shift) {
  const Canvas::Clip clip(canvas, area);
  if (canvas.clip().empty()) return;
  for (int y = shift.y - tile_side; y < area.bottom(); y += tile_side) {
    for (int x = shift.x - tile_side; x < area.right(); x += tile_side)
      canvas.draw_on_black(tile, {x, y});
  }
}

void draw_rim(Canvas& canvas, Rect inside, Color color) {
  const Rect rim = inside.inset(-1);
  for (const int y : {rim.y, inside.bottom()}) canvas.fill({rim.x, y, rim.width, 1}, color);
  for (const int x : {rim.x, inside.right()}) canvas.fill({x, rim.y, 1, rim.height}, color);
}

}  // namespace

void draw_banks(Canvas& canvas, Rect area, const Field& field, int style, std::int64_t travel) {
  constexpr int pace = 50;  // percent of the camera's speed
  const Canvas::Clip clip(canvas, area);
  const Rect place = field.place;
  const int moved = brushwork::wrapped(travel * pace / 100, tile_side);
  const Point shift = field.is_upright ? Point{0, moved} : Point{tile_side - moved, 0};
  for (const Rect bank : {area.strip(0, place.y - area.y),
                          Rect{area.x, place.bottom(), area.width, area.bottom() - place.bottom()},
                          Rect{area.x, place.y, place.x - area.x, place.height},
                          Rect{place.right(), place.y, area.right() - place.right(), place.height}})
    fill_with_tiles(canvas, bank, lattice_of(style), shift);

  const auto& shades = sector_style(style).bank;
  for (int out = 0; const Color color : {shades[3], shades[2], shades[0], ink::black})
    draw_rim(canvas, place.inset(-out++), color);
}

}  // namespace quartet::quantum
