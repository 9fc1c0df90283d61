#pragma once

#include "games/supaplex/scene/scene.h"
#include "games/supaplex/view/art.h"

namespace quartet::supaplex {

/// Where, when and with which sprites a scene is drawn.
struct Easel {
  Canvas& canvas;
  const Tileset& tiles;
  Point origin;  ///< The canvas position of the scene's top left cell.
  Rect window;   ///< The part of the canvas that shows the scene.
  Ticks time = 0;
  int chapter = 0;
  float progress = 1;  ///< Through the scene's tick.

  Point corner_of(Point cell) const { return origin + cell * tiles.side; }
  Point corner_of(Point cell, const Slide& slide) const {
    return corner_of(cell) + slide.at(progress, tiles.side);
  }
};

/// Includes a margin of one cell, since sliding objects and flames reach into neighbouring cells.
void for_each_visible_cell(const Easel& easel, const Scene& scene, const auto& visit) {
  const int side = easel.tiles.side;
  const Rect seen = Rect::at((easel.window.corner() - easel.origin) / side,
                             {easel.window.width / side + 2, easel.window.height / side + 2});
  const Rect cells = seen.inset(-1).overlap(Rect::at({}, scene.size));
  for (int y = cells.y; y < cells.bottom(); ++y) {
    for (int x = cells.x; x < cells.right(); ++x) visit(Point{x, y});
  }
}

/// Null for a cell that has no sprite.
const Sprite* sprite_of(const Easel& easel, const Scene& scene, Point at);

/// Draws everything except the hero and the blasts.
void draw_objects(const Easel& easel, const Scene& scene);
/// Covers every cell with black ground, and draws the objects on it.
void draw_ground_and_objects(const Easel& easel, const Scene& scene);
void draw_piece(const Easel& easel, const Scene& scene, Point at);
void draw_blasts(const Easel& easel, const Scene& scene);

/// The board sprite for that cell. The variant depends only on the position.
const Sprite& board_at(const Tileset& tiles, Point at, int chapter = 0);

/// Draws the sprite at `part` of its size, in `cell_units`.
void draw_shrunk(Canvas& canvas, const Sprite& sprite, Point centre, int part);

}  // namespace quartet::supaplex
