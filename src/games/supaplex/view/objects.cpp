#include "games/supaplex/view/objects.h"

#include <array>

#include "core/random.h"
#include "gfx/fireballs.h"

namespace quartet::supaplex {
namespace {

// Includes a margin of one cell, since sliding objects and flames reach into neighbouring cells.
void for_each_visible_cell(const Scene& scene, const Grid& grid, const auto& visit) {
  const int side = scene.tiles.side;
  const Rect seen = Rect::at((scene.window.corner() - scene.origin) / side,
                             {scene.window.width / side + 2, scene.window.height / side + 2});
  const Rect cells = seen.inset(-1).overlap(Rect::at({}, grid.size));
  for (int y = cells.y; y < cells.bottom(); ++y) {
    for (int x = cells.x; x < cells.right(); ++x) visit(Point{x, y}, grid[{x, y}]);
  }
}

const Sprite& scissors_sprite(const Tileset& tiles, const Cell& cell, Ticks time) {
  const bool right_handed = cell.kind == Kind::right_scissors;
  const ScissorsArt& art = right_handed ? tiles.right_scissors : tiles.left_scissors;
  if (is_turn(cell.motion) && cell.timer > turn_ticks / 2) {
    const bool turns_clockwise = right_handed == (cell.motion == Motion::turn_to_wall);
    return art.turning[turns_clockwise ? anticlockwise(cell.heading) : cell.heading][0];
  }
  constexpr std::array snip{2, 2, 1, 0, 1};
  return art.snipping[cell.heading][snip[time / 4 % snip.size()]];
}

const Sprite* sprite_of(const Scene& scene, const State& state, Point at, const Cell& cell) {
  const Tileset& tiles = scene.tiles;
  Random random = Random::at(at);
  switch (cell.kind) {
    case Kind::wall: return &tiles.wall[random.below(6) == 0 ? 1 : 0];
    case Kind::board: return &board_at(tiles, at);
    case Kind::chip: return &tiles.chip[0];
    case Kind::electron: return &tiles.electron[(scene.time + random.below(64)) / 12];
    case Kind::exit:
      return &(state.has_enough() ? tiles.exit_open : tiles.exit_shut)[scene.time / 6];
    case Kind::right_scissors:
    case Kind::left_scissors: return &scissors_sprite(tiles, cell, scene.time);
    case Kind::stone: {
      // A stone's rotation follows from its position: three frames per cell sideways, and one per
      // cell down.
      const Point place = at * tiles.side + slide_of(cell, tiles.side);
      return &tiles.stone[(3 * place.x + place.y) / tiles.side];
    }
    default: return nullptr;
  }
}

}  // namespace

// The first tick of a move already shows movement, so that a key press is visible on the very next
// frame.
Point slide_of(const Cell& cell, int side) {
  if (!is_busy(cell) || is_turn(cell.motion) || cell.motion == Motion::none) return {};
  return offset(cell.heading) * -(side * (cell.timer - 1) / duration(cell.motion));
}

const Sprite& board_at(const Tileset& tiles, Point at) {
  return tiles.board[Random::at(at).below(1000)];
}

void draw_objects(const Scene& scene, const State& state) {
  for_each_visible_cell(scene, state.grid, [&](Point at, const Cell& cell) {
    if (const Sprite* sprite = sprite_of(scene, state, at, cell)) {
      scene.canvas.draw(*sprite, scene.corner_of(at) + slide_of(cell, scene.tiles.side));
    }
  });
}

void draw_blasts(const Scene& scene, const Grid& grid) {
  static_assert(Fireball::life_ticks == blast_ticks,
                "smoke shows for as long as a cell is blocked");
  std::vector<Fireball> fireballs;
  for_each_visible_cell(scene, grid, [&](Point at, const Cell& cell) {
    if (cell.kind != Kind::blast) return;
    fireballs.push_back({Rect::at(scene.corner_of(at), scene.tiles.cell()).centre(),
                         scene.tiles.side, blast_ticks - cell.timer, Random::at(at)});
  });
  draw_fireballs(scene.canvas, fireballs);
}

}  // namespace quartet::supaplex
