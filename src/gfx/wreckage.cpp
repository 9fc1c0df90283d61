#include "gfx/wreckage.h"

#include <algorithm>

#include "gfx/shapes.h"

namespace quartet {
namespace {

constexpr int crumbling_ticks = 2 * dither_levels;

// The picture's opaque pixels, each in the list of the nearest of `seeds`: a Voronoi diagram.
std::vector<std::vector<Point>> cells_of(const Canvas& picture, const std::vector<Point>& seeds) {
  std::vector<std::vector<Point>> cells(seeds.size());
  for (int y = 0; y < picture.size().height; ++y) {
    for (int x = 0; x < picture.size().width; ++x) {
      if (picture.at({x, y}).is_clear()) continue;
      const auto distance = [&](Point seed) {
        return (seed.x - x) * (seed.x - x) + (seed.y - y) * (seed.y - y);
      };
      cells[std::ranges::min_element(seeds, {}, distance) - seeds.begin()].push_back({x, y});
    }
  }
  return cells;
}

Rect bounds_of(const std::vector<Point>& cell) {
  const auto [left, right] = std::ranges::minmax(cell, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(cell, {}, &Point::y);
  return {left.x, top.y, right.x - left.x + 1, bottom.y - top.y + 1};
}

// Clears `level` of every 16 pixels.
void crumble(Canvas& picture, int level) {
  for (int y = 0; y < picture.size().height; ++y) {
    for (int x = 0; x < picture.size().width; ++x) {
      if (dithered({x, y}, level)) picture.plot({x, y}, {});
    }
  }
}

}  // namespace

void Wreckage::shatter(const Canvas& picture, Point centre, int pieces, float speed) {
  const Size size = picture.size();
  std::vector<Point> seeds(pieces);
  for (Point& seed : seeds) seed = {random_.below(size.width), random_.below(size.height)};
  const auto speed_at = [&](int offset, int length) {
    return speed * static_cast<float>(2 * offset) / static_cast<float>(length);
  };
  for (const std::vector<Point>& cell : cells_of(picture, seeds)) {
    if (cell.empty()) continue;
    const Rect bounds = bounds_of(cell);
    Canvas piece(bounds.size());
    for (const Point pixel : cell) piece.plot(pixel - bounds.corner(), picture.at(pixel));
    const Point corner = centre - picture.bounds().centre() + bounds.corner();
    const Point outwards = bounds.centre() - picture.bounds().centre();
    pieces_.push_back({std::move(piece), static_cast<float>(corner.x), static_cast<float>(corner.y),
                       speed_at(outwards.x, size.width),
                       speed_at(outwards.y, size.height) / 2 - speed / 3,
                       crumbling_ticks + random_.between(10, 20) + size.width / 5});
  }
}

void Wreckage::tick() {
  constexpr float gravity = 0.04F;  // In px per tick squared.
  for (Piece& piece : pieces_) {
    piece.x += piece.speed_x;
    piece.y += piece.speed_y;
    piece.speed_y += gravity;
    if (--piece.ticks_left < crumbling_ticks)
      crumble(piece.picture, dither_levels - piece.ticks_left / 2);
  }
  std::erase_if(pieces_, [](const Piece& piece) { return piece.ticks_left <= 0; });
}

void Wreckage::draw(Canvas& canvas, Point origin, float progress) const {
  for (const Piece& piece : pieces_)
    canvas.draw(piece.picture,
                origin + Point{static_cast<int>(piece.x - piece.speed_x * (1 - progress)),
                               static_cast<int>(piece.y - piece.speed_y * (1 - progress))});
}

}  // namespace quartet
