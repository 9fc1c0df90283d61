#include "games/supaplex/view/hazards.h"

#include <algorithm>

#include "gfx/shapes.h"

namespace quartet::supaplex {
namespace {

bool is_hazard(const Piece& piece) {
  return is_enemy(piece.tile) ||
         (piece.is_active && (is_heavy(piece.tile) || piece.tile == Tile::bug));
}

bool is_ground(const Piece& piece) {
  return piece.tile == Tile::board || piece.tile == Tile::wall || piece.tile == Tile::decoration ||
         (piece.tile == Tile::bug && !piece.is_active);
}

void draw_outlined(const Easel& easel, const Sprite& sprite, Point corner) {
  const int thickness = std::max(1, easel.tiles.side / Tileset::small_side);
  for (int down = -thickness; down <= thickness; ++down) {
    for (int across = -thickness; across <= thickness; ++across)
      easel.canvas.draw_silhouette(sprite, corner + Point{across, down}, ink::white);
  }
  easel.canvas.draw(sprite, corner);
}

void outline_blast(const Easel& easel, Point centre) {
  const Rect cells = Rect::at(easel.corner_of(centre), easel.tiles.cell()).inset(-easel.tiles.side);
  draw_outline(easel.canvas, cells, ink::white);
  draw_outline(easel.canvas, cells.inset(1), ink::white);
}

}  // namespace

void mark_hazards(const Easel& easel, const Scene& scene) {
  constexpr int dimming_percent = 45;
  for_each_visible_cell(easel, scene, [&](Point at) {
    if (is_ground(scene[at]))
      easel.canvas.tint(Rect::at(easel.corner_of(at), easel.tiles.cell()), ink::black,
                        dimming_percent);
  });
  for_each_visible_cell(easel, scene, [&](Point at) {
    const Piece& piece = scene[at];
    if (is_hazard(piece))
      draw_outlined(easel, *sprite_of(easel, scene, at), easel.corner_of(at, piece.slide));
    if (piece.has_fuse || at == scene.ticking_disk) outline_blast(easel, at);
  });
}

}  // namespace quartet::supaplex
