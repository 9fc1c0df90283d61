#pragma once

#include "games/supaplex/rules/state.h"
#include "games/supaplex/view/art.h"

namespace quartet::supaplex {

/// The target, position and animation time for drawing a grid.
struct Scene {
  Canvas& canvas;
  const Tileset& tiles;
  Point origin;  ///< The canvas position of the grid's top left cell.
  Rect window;   ///< The part of the canvas that shows the grid.
  Ticks time = 0;

  Point corner_of(Point cell) const { return origin + cell * tiles.side; }
};

/// The offset, in px, at which a moving object is drawn from the cell that it is entering.
Point slide_of(const Cell& cell, int side);

/// Draws everything except the hero and the blasts.
void draw_objects(const Scene& scene, const State& state);

void draw_blasts(const Scene& scene, const Grid& grid);

/// The board sprite for that cell. The variant depends only on the position.
const Sprite& board_at(const Tileset& tiles, Point at);

}  // namespace quartet::supaplex
