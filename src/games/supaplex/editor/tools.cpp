#include "games/supaplex/editor/tools.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iterator>
#include <optional>
#include <utility>

#include "games/supaplex/common/direction.h"

namespace quartet::supaplex {
namespace {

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
  const char like = rows[start.y][start.x];
  const char visited = rows[start.y][start.x] = static_cast<char>(~like);
  std::vector<Point> cells{start};
  for (std::size_t next = 0; next < cells.size(); ++next) {
    for (const Direction direction : all_directions) {
      const Point at = next_to(cells[next], direction);
      if (!Rect::at({}, size_of(rows)).contains(at) || rows[at.y][at.x] != like) continue;
      rows[at.y][at.x] = visited;
      cells.push_back(at);
    }
  }
  std::ranges::reverse(cells);
  return cells;
}

// The first in reading order. A classic map may have none.
std::optional<Point> hero_in(const Rows& rows) {
  for (int y = 0; y < std::ssize(rows); ++y) {
    if (const auto x = rows[y].find(glyph::hero); x != std::string::npos)
      return Point{static_cast<int>(x), y};
  }
  return std::nullopt;
}

void change_keeping_hero(Rows& rows, const auto& change) {
  const std::optional<Point> hero = hero_in(rows);
  change();
  if (hero && !hero_in(rows)) rows[hero->y][hero->x] = glyph::hero;
}

}  // namespace

std::vector<Point> cells_of(Tool tool, Point from, Point to, const Rows& rows) {
  if (tool == Tool::fill) return flood_fill(to, rows);
  return tool == Tool::rectangle ? outline_between(from, to) : line_between(from, to);
}

void paint(Rows& rows, std::span<const Point> cells, Brush brush) {
  if (brush == Brush{glyph::hero}) {
    if (const auto hero = hero_in(rows)) rows[hero->y][hero->x] = glyph::empty;
    cells = cells.last(1);
  }
  change_keeping_hero(rows, [&] {
    for (const Point at : cells) rows[at.y][at.x] = brush.glyph;
  });
}

Brush brush_like(const Rows& rows, Point cell) {
  const char found = rows[cell.y][cell.x];
  return {found, /*is_dummy=*/found == glyph::hero && hero_in(rows) != cell};
}

Rows with_hero_at(Rows rows, Point cell) {
  paint(rows, std::array{cell}, {glyph::hero});
  for (auto first = hero_in(rows); first && *first != cell; first = hero_in(rows))
    rows[first->y][first->x] = glyph::wall;
  return rows;
}

Rect spanned_by(Point one, Point other) {
  return {std::min(one.x, other.x), std::min(one.y, other.y), std::abs(one.x - other.x) + 1,
          std::abs(one.y - other.y) + 1};
}

Rows copy_of(const Rows& rows, Rect area) {
  Rows part;
  for (int y = area.y; y < area.bottom(); ++y) part.push_back(rows[y].substr(area.x, area.width));
  return part;
}

void paste(Rows& rows, const Rows& part, Point corner) {
  const Rect area = Rect::at(corner, size_of(part)).overlap(Rect::at({}, size_of(rows)));
  change_keeping_hero(rows, [&] {
    for (int y = area.y; y < area.bottom(); ++y) {
      const std::string row = part[y - corner.y].substr(area.x - corner.x, area.width);
      std::ranges::replace_copy(row, rows[y].begin() + area.x, glyph::hero, glyph::empty);
    }
  });
}

Rows resized(const Rows& rows, Size size) {
  const Size old = size_of(rows);
  const auto is_wall = [](char each) { return each == glyph::wall; };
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
    return on_top_wall || on_left_wall ? glyph::wall : glyph::board;
  };
  Rows made(size.height, std::string(size.width, glyph::wall));
  for (int y = 0; y < inside.height; ++y) {
    for (int x = 0; x < inside.width; ++x)
      made[y][x] = x < old_inside.width && y < old_inside.height ? rows[y][x] : new_glyph(x, y);
  }
  if (const auto hero = hero_in(rows))
    made[std::min(hero->y, inside.height - 1)][std::min(hero->x, inside.width - 1)] = glyph::hero;
  return made;
}

}  // namespace quartet::supaplex
