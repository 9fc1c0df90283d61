#include "games/supaplex/view/objects.h"

#include <array>

#include "core/random.h"
#include "gfx/fireballs.h"

namespace quartet::supaplex {
namespace {

const Sprite& scissors_sprite(const Tileset& tiles, const Piece& piece, Ticks time) {
  const ScissorsArt& art =
      piece.tile == Tile::right_scissors ? tiles.right_scissors : tiles.left_scissors;
  if (piece.is_active) return art.turning[piece.facing][0];
  constexpr std::array snip{2, 2, 1, 0, 1};
  return art.snipping[piece.facing][snip[time / 4 % snip.size()]];
}

// The sprite of a classic piece. For a decoration or a bug, only the part that is drawn over the
// wall or the board.
const Sprite* classic_sprite(const ClassicArt& art, const Piece& piece, Ticks time) {
  const Ticks pulse = time / 12;
  switch (piece.tile) {
    case Tile::orange_disk: return &art.sheet["orange_disk"][0];
    case Tile::yellow_disk: return &art.sheet["yellow_disk"][0];
    case Tile::red_disk: return &art.sheet["red_disk"][0];
    case Tile::terminal:
      return piece.is_active ? &art.sheet["terminal_used"][time / 4]
                             : &art.sheet["terminal"][time / 30];
    case Tile::bug: return piece.is_active ? &art.sheet["sparks"][time / 4] : nullptr;
    case Tile::wisp: return &art.sheet["wisp"][time / 4];
    case Tile::port: return &art.port[piece.facing][pulse];
    case Tile::special_port: return &art.special_port[piece.facing][pulse];
    case Tile::two_way_port: return &art.two_way_port[piece.facing][pulse];
    case Tile::cross_port: return &art.sheet["cross_port"][pulse];
    case Tile::chip_half: return &art.sheet["chip_half"][static_cast<int>(piece.facing)];
    case Tile::decoration: return &art.sheet["decoration"][piece.variant];
    default: return &art.sheet["invisible_wall"][0];
  }
}

}  // namespace

const Sprite* sprite_of(const Easel& easel, const Scene& scene, Point at) {
  const Tileset& tiles = easel.tiles;
  const Piece& piece = scene[at];
  switch (piece.tile) {
    case Tile::none:
    case Tile::blast: return nullptr;
    case Tile::wall: return &(*tiles.walls[easel.chapter])[Random::at(at).below(6) == 0 ? 1 : 0];
    case Tile::board: return &board_at(tiles, at, easel.chapter);
    case Tile::chip: return &tiles.chip[0];
    case Tile::electron: return &tiles.electron[(easel.time + Random::at(at).below(64)) / 12];
    case Tile::exit:
      return &(scene.has_enough() ? tiles.exit_open : tiles.exit_shut)[easel.time / 6];
    case Tile::hero: return &tiles.sheet["hero_idle"][0];
    case Tile::right_scissors:
    case Tile::left_scissors: return &scissors_sprite(tiles, piece, easel.time);
    case Tile::stone: {
      // A stone's rotation follows from its position: three frames per cell sideways, and one per
      // cell down.
      const Point place = easel.corner_of(at, piece.slide) - easel.origin;
      return &tiles.stone[(3 * place.x + place.y) / tiles.side];
    }
    default: return classic_sprite(tiles.classic(), piece, easel.time);
  }
}

const Sprite& board_at(const Tileset& tiles, Point at, int chapter) {
  return (*tiles.boards[chapter])[Random::at(at).below(1000)];
}

void draw_shrunk(Canvas& canvas, const Sprite& sprite, Point centre, int part) {
  const int side = sprite.size().width * std::min(part, cell_units) / cell_units;
  if (side > 0) canvas.draw_centred(resized(sprite, {side, side}), centre);
}

void draw_piece(const Easel& easel, const Scene& scene, Point at) {
  const Piece& piece = scene[at];
  const Point corner = easel.corner_of(at, piece.slide);
  if (piece.tile == Tile::decoration)
    easel.canvas.draw((*easel.tiles.walls[easel.chapter])[0], corner);
  if (piece.tile == Tile::bug) easel.canvas.draw(board_at(easel.tiles, at, easel.chapter), corner);
  const Sprite* sprite = sprite_of(easel, scene, at);
  if (sprite == nullptr) return;
  if (piece.spent == 0) {
    easel.canvas.draw(*sprite, corner);
    return;
  }
  // What is being snapped shrinks, and is drawn towards the hero.
  const Point pull = (scene.hero.cell - at) * (easel.tiles.side * piece.spent / cell_units / 2);
  draw_shrunk(easel.canvas, *sprite, Rect::at(corner + pull, easel.tiles.cell()).centre(),
              cell_units - piece.spent);
}

void draw_objects(const Easel& easel, const Scene& scene) {
  for_each_visible_cell(easel, scene, [&](Point at) { draw_piece(easel, scene, at); });
}

// Most cells hold one sprite that stands still, and those are drawn with their ground in one go.
void draw_ground_and_objects(const Easel& easel, const Scene& scene) {
  std::vector<Point> others;
  for_each_visible_cell(easel, scene, [&](Point at) {
    const Piece& piece = scene[at];
    const bool is_plain = piece.slide.from == Point{} && piece.slide.to == Point{} &&
                          piece.spent == 0 && piece.tile != Tile::decoration &&
                          piece.tile != Tile::bug;
    if (const Sprite* sprite = is_plain ? sprite_of(easel, scene, at) : nullptr) {
      easel.canvas.draw_on_black(*sprite, easel.corner_of(at));
      return;
    }
    easel.canvas.fill(Rect::at(easel.corner_of(at), easel.tiles.cell()), ink::black);
    if (!is_plain) others.push_back(at);
  });
  for (const Point at : others) draw_piece(easel, scene, at);
}

// Smoke shows for as long as a cell is blocked. The electron that a blast leaves grows out of it.
void draw_blasts(const Easel& easel, const Scene& scene) {
  const auto centre_of = [&](Point at) {
    return Rect::at(easel.corner_of(at), easel.tiles.cell()).centre();
  };
  std::vector<Fireball> fireballs;
  std::vector<Point> rich;
  for_each_visible_cell(easel, scene, [&](Point at) {
    if (scene[at].tile != Tile::blast) return;
    const int age = (scene[at].spent * Fireball::life_ticks + cell_units - 1) / cell_units;
    fireballs.push_back(
        {centre_of(at), easel.tiles.side, std::min(age, Fireball::life_ticks - 1), Random::at(at)});
    if (scene[at].is_active) rich.push_back(at);
  });
  draw_fireballs(easel.canvas, fireballs);
  for (const Point at : rich)
    draw_shrunk(easel.canvas, easel.tiles.electron[0], centre_of(at),
                2 * scene[at].spent - cell_units);
}

}  // namespace quartet::supaplex
