#pragma once

#include "games/supaplex/rules/state.h"
#include "games/supaplex/view/art.h"

namespace quartet::supaplex {

/// Where and when a grid is drawn.
struct Scene {
  Canvas& canvas;
  const Tileset& tiles;
  Point origin;  ///< Of the grid's top left cell, on the canvas.
  Rect window;   ///< The part of the canvas that shows it.
  Ticks time = 0;

  Point corner_of(Point cell) const { return origin + cell * tiles.side; }
};

/// How far from its cell, in px, an object still is.
Point slide_of(const Cell& cell, int side);

/// Everything but the hero and the blasts.
void draw_objects(const Scene& scene, const State& state);

void draw_blasts(const Scene& scene, const Grid& grid);

/// The variant of the board that belongs to that cell.
const Sprite& board_at(const Tileset& tiles, Point at);

}  // namespace quartet::supaplex
