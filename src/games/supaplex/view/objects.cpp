#include "games/supaplex/view/objects.h"

#include <array>

#include "core/random.h"
#include "gfx/shapes.h"

namespace quartet::supaplex {
namespace {

// With one more all round, since sliding objects and flames reach into their neighbours.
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
    const bool turns_clockwise = right_handed == (cell.motion == Motion::turn_to_hand);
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
      // Its turn follows from its place: three frames to a cell sideways, and one to a cell down.
      const Point place = at * tiles.side + slide_of(cell, tiles.side);
      return &tiles.stone[(3 * place.x + place.y) / tiles.side];
    }
    default: return nullptr;
  }
}

// A blast is discs of these, one over another. The smoke lasts as long as the cell is blocked.
struct Flame {
  Color color;
  int life_ticks = 0;
  int radius_percent = 0;  // Of a cell's side, at its largest.
};
constexpr std::array<Flame, 7> flames{{{ink::night[2], blast_ticks + 4, 82},
                                       {ink::steel[0], blast_ticks + 1, 68},
                                       {ink::red[1], 24, 76},
                                       {ink::copper[2], 20, 68},
                                       {ink::copper[3], 17, 56},
                                       {ink::yellow[1], 13, 44},
                                       {ink::white, 7, 50}}};

void draw_flame(const Scene& scene, Point at, int age, const Flame& flame) {
  const int side = scene.tiles.side;
  Random random = Random::at(at);
  const int life = flame.life_ticks - random.below(3);
  if (age >= life) return;
  const int swell = std::min(100, 70 + 10 * age);
  const int wane = 100 - 100 * age * age / (life * life);
  const int radius = side * flame.radius_percent * swell / 100 * wane / (100 * 100);
  const int off_x = random.between(-side / 6, side / 6);
  const int off_y = random.between(-side / 6, side / 6) - side * age / (6 * blast_ticks);
  fill_disc(scene.canvas, scene.corner_of(at) + Point{side / 2 + off_x, side / 2 + off_y}, radius,
            flame.color);
}

}  // namespace

// The first tick of a move already shows, so that a key is answered on the very next frame.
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
  for (const Flame& flame : flames) {
    for_each_visible_cell(scene, grid, [&](Point at, const Cell& cell) {
      if (cell.kind == Kind::blast) draw_flame(scene, at, blast_ticks - cell.timer, flame);
    });
  }
}

}  // namespace quartet::supaplex
