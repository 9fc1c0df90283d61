#include "games/supaplex/editor/tools.h"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <utility>

#include "games/supaplex/rules/direction.h"

namespace quartet::supaplex {
namespace {

constexpr char hero_glyph = '@';
constexpr char wall_glyph = '#';
constexpr char board_glyph = ':';

std::vector<Point> line_between(Point from, Point to) {
  const Point span = to - from;
  const int steps = std::max({1, std::abs(span.x), std::abs(span.y)});
  const auto rounded = [&](int length, int step) {
    return (2 * length * step + (length < 0 ? -steps : steps)) / (2 * steps);
  };
  std::vector<Point> cells;
  for (int step = 0; step <= steps; ++step)
    cells.push_back(from + Point{rounded(span.x, step), rounded(span.y, step)});
  return cells;
}

std::vector<Point> outline_between(Point from, Point to) {
  std::vector<Point> cells;
  for (const Point corner : {Point{from.x, to.y}, Point{to.x, from.y}}) {
    for (const Point end : {from, to})
      std::ranges::copy(line_between(corner, end), std::back_inserter(cells));
  }
  return cells;
}

std::vector<Point> flood_fill(Point start, Rows rows) {
  const char like = std::exchange(rows[start.y][start.x], '\0');
  std::vector<Point> cells{start};
  for (std::size_t next = 0; next < cells.size(); ++next) {
    for (const Direction direction : all_directions) {
      const Point at = next_to(cells[next], direction);
      if (!Rect::at({}, size_of(rows)).contains(at) || rows[at.y][at.x] != like) continue;
      rows[at.y][at.x] = '\0';
      cells.push_back(at);
    }
  }
  std::ranges::reverse(cells);
  return cells;
}

Point hero_in(const Rows& rows) {
  int y = 0;
  while (rows[y].find(hero_glyph) == std::string::npos) ++y;
  return {static_cast<int>(rows[y].find(hero_glyph)), y};
}

}  // namespace

std::vector<Point> cells_of(Tool tool, Point from, Point to, const Rows& rows) {
  if (tool == Tool::fill) return flood_fill(to, rows);
  return tool == Tool::rectangle ? outline_between(from, to) : line_between(from, to);
}

void paint(Rows& rows, std::span<const Point> cells, char glyph) {
  const Point hero = hero_in(rows);
  if (glyph == hero_glyph) {
    rows[hero.y][hero.x] = '.';
    rows[cells.back().y][cells.back().x] = hero_glyph;
    return;
  }
  for (const Point at : cells) {
    if (at != hero) rows[at.y][at.x] = glyph;
  }
}

Rows resized(const Rows& rows, Size size) {
  const Size old = size_of(rows);
  const auto is_wall = [](char glyph) { return glyph == wall_glyph; };
  const bool walled_right =
      std::ranges::all_of(rows, is_wall, [](const std::string& row) { return row.back(); });
  const bool walled_below = std::ranges::all_of(rows.back(), is_wall);
  const Size old_inside{old.width - (walled_right ? 1 : 0), old.height - (walled_below ? 1 : 0)};
  const Size inside{std::max(1, size.width - (walled_right ? 1 : 0)),
                    std::max(1, size.height - (walled_below ? 1 : 0))};

  // The top and the left wall grow too.
  const auto new_glyph = [&](int x, int y) {
    const bool on_top_wall = y == 0 && std::ranges::all_of(rows.front(), is_wall);
    const bool on_left_wall =
        x == 0 &&
        std::ranges::all_of(rows, is_wall, [](const std::string& row) { return row.front(); });
    return on_top_wall || on_left_wall ? wall_glyph : board_glyph;
  };
  Rows made(size.height, std::string(size.width, wall_glyph));
  for (int y = 0; y < inside.height; ++y) {
    for (int x = 0; x < inside.width; ++x)
      made[y][x] = x < old_inside.width && y < old_inside.height ? rows[y][x] : new_glyph(x, y);
  }
  const Point hero = hero_in(rows);
  made[std::min(hero.y, inside.height - 1)][std::min(hero.x, inside.width - 1)] = hero_glyph;
  return made;
}

}  // namespace quartet::supaplex
