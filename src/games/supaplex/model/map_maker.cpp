#include "games/supaplex/model/map_maker.h"

#include <algorithm>

#include "games/supaplex/common/direction.h"

// Which level a day gets depends on every number in this file.

namespace quartet::supaplex {
namespace {

constexpr int map_side = 12;  // cells
constexpr char chip_glyph = 'C';
constexpr char stone_glyph = 'O';

class MapMaker {
 public:
  explicit MapMaker(Random& random) : random_(random) {}

  void add_wall() {
    const bool is_flat = random_.chance(55);
    const int length = random_.between(2, 4);
    const Rect wall = any_place(is_flat ? Size{length, 1} : Size{1, length});
    const char material = random_.chance(45) ? chip_glyph : glyph::wall;
    fill(wall, material);
    fill({map_side - wall.right(), wall.y, wall.width, wall.height}, material);
  }

  void add_cave() {
    const int width = random_.between(2, 5);
    const int height = random_.between(1, 3);
    for_each_cell(any_place({width, height}), [](char& cell) {
      if (cell == glyph::board) cell = glyph::empty;
    });
  }

  // The scissors circle an island, in a room that is shut until the hero digs into it.
  void add_patrol(int index) {
    constexpr Size size{6, 6};
    const Rect room{random_.between(0, map_side - size.width), index * size.height, size.width,
                    size.height};
    fill(room, glyph::board);
    fill(room.inset(1), glyph::empty);
    fill(room.inset(2), glyph::wall);
    fill(room.inset(2).strip(0, 1), glyph::electron);
    at(room.inset(1).corner()) = random_.chance(50) ? '>' : '2';
    rooms_.push_back(room);
  }

  void add_stack() {
    for_each_cell(any_place({1, 3}), [this](char& cell) {
      if (cell == glyph::board) cell = random_.chance(50) ? glyph::electron : stone_glyph;
    });
  }

  // A few tries are enough to find a board, and a full map must not hang.
  void scatter(char thing) {
    for (int attempt = 0; attempt < 50; ++attempt) {
      const Point cell = any_place({1, 1}).corner();
      const auto holds_it = [&](Rect room) { return room.contains(cell); };
      if (at(cell) != glyph::board || std::ranges::any_of(rooms_, holds_it)) continue;
      at(cell) = thing;
      return;
    }
  }

  // Whatever would fall or roll at once gets boards to rest on.
  void prop_up() {
    for (Point cell; cell.y < map_side - 1;
         cell = cell.x == map_side - 1 ? Point{0, cell.y + 1} : cell + Point{1, 0}) {
      if (at(cell) != stone_glyph && at(cell) != glyph::electron) continue;
      char& support = at(below(cell));
      if (support == glyph::empty) support = glyph::board;
      if (support == glyph::board || support == glyph::wall) continue;
      for (const int x : {cell.x - 1, cell.x + 1}) {
        if (x >= 0 && x < map_side && at({x, cell.y}) == glyph::empty)
          at({x, cell.y}) = glyph::board;
      }
    }
  }

  // They are in corners, where they are easily found.
  void add_hero_and_exit(bool returns_home) {
    const int x = random_.chance(50) ? 0 : map_side - 1;
    const int y = random_.chance(50) ? 0 : map_side - 1;
    at({x, y}) = glyph::hero;
    at(returns_home ? Point{x, y == 0 ? 1 : y - 1} : Point{map_side - 1 - x, map_side - 1 - y}) =
        glyph::exit;
  }

  const Rows& rows() const { return rows_; }

 private:
  char& at(Point cell) { return rows_[cell.y][cell.x]; }

  Rect any_place(Size size) {
    const int x = random_.between(0, map_side - size.width);
    const int y = random_.between(0, map_side - size.height);
    return Rect::at({x, y}, size);
  }

  void for_each_cell(Rect area, const auto& change) {
    for (int y = area.y; y < area.bottom(); ++y) {
      for (int x = area.x; x < area.right(); ++x) change(at({x, y}));
    }
  }

  void fill(Rect area, char thing) {
    for_each_cell(area, [thing](char& cell) { cell = thing; });
  }

  Random& random_;
  Rows rows_ = Rows(map_side, std::string(map_side, glyph::board));
  std::vector<Rect> rooms_;
};

}  // namespace

Rows make_map(const Recipe& recipe, Random& random) {
  MapMaker maker(random);
  for (int count = 0; count < recipe.walls; ++count) maker.add_wall();
  for (int count = 0; count < recipe.caves; ++count) maker.add_cave();
  for (int count = 0; count < recipe.patrols; ++count) maker.add_patrol(count);
  maker.add_hero_and_exit(recipe.returns_home);
  for (int count = 0; count < recipe.stacks; ++count) maker.add_stack();
  for (int count = 0; count < recipe.stones; ++count) maker.scatter(stone_glyph);
  for (int count = 0; count < recipe.electrons; ++count) maker.scatter(glyph::electron);
  maker.prop_up();
  return maker.rows();
}

}  // namespace quartet::supaplex
