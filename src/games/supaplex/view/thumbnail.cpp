#include "games/supaplex/view/thumbnail.h"

#include <algorithm>

#include "games/supaplex/view/shades.h"
#include "gfx/shapes.h"

namespace quartet::supaplex {
namespace {

constexpr int least_shaped_side = 4;  // px
constexpr int largest_side = 8;       // px

void draw_miniature(Canvas& canvas, Rect place, Kind kind) {
  if (kind == Kind::empty || kind == Kind::trail) return;
  const auto shades = shades_of(kind);
  const int last = place.width - 1;
  const int cut = place.width / 4;
  if (place.width < least_shaped_side || kind == Kind::board) {
    canvas.fill(place, shades[kind == Kind::chip ? 2 : 1]);
  } else if (is_scissors(kind)) {
    draw_line(canvas, place.corner(), place.corner() + Point{last, last}, ink::steel[3]);
    draw_line(canvas, place.corner() + Point{last, 0}, place.corner() + Point{0, last},
              ink::steel[3]);
    canvas.fill({place.x, place.bottom() - cut - 1, cut + 1, cut + 1}, shades[1]);
    canvas.fill({place.right() - cut - 1, place.bottom() - cut - 1, cut + 1, cut + 1}, shades[1]);
  } else if (kind == Kind::chip) {
    for (int x = place.x + 1; x < place.right(); x += 2)
      canvas.fill({x, place.y, 1, last}, ink::steel[2]);
    canvas.fill({place.x, place.y + 1, last, last - 2}, ink::steel[0]);
  } else if (kind == Kind::wall || kind == Kind::exit) {
    canvas.fill(place, shades[0]);
    canvas.fill({place.x, place.y, last, last}, shades[2]);
    canvas.fill(place.inset(1), shades[1]);
  } else {
    const Rect ball = kind == Kind::electron ? Rect{place.x, place.y, last, last} : place;
    const int corner = kind == Kind::electron ? last / 2 : cut;
    fill_rounded(canvas, ball, shades[1], corner);
    canvas.fill(ball.strip(ball.height - 1, 1).inset(corner, 0), shades[0]);
    canvas.fill({ball.x + cut, ball.y + cut, cut, cut}, shades[2]);
  }
}

int divide_up(int number, int divisor) { return (number + divisor - 1) / divisor; }

}  // namespace

Canvas make_thumbnail(const Grid& grid, Size room) {
  // If the map has more cells than `room` has pixels, only every `stride`th cell is shown.
  const int stride =
      std::max(divide_up(grid.size.width, room.width), divide_up(grid.size.height, room.height));
  const Size shown{divide_up(grid.size.width, stride), divide_up(grid.size.height, stride)};
  const int side = std::min({largest_side, room.width / shown.width, room.height / shown.height});

  Canvas thumbnail(shown * side);
  thumbnail.fill(thumbnail.bounds(), ink::black);
  for (int y = 0; y < shown.height; ++y) {
    for (int x = 0; x < shown.width; ++x) {
      draw_miniature(thumbnail, {x * side, y * side, side, side}, grid[Point{x, y} * stride].kind);
    }
  }
  return thumbnail;
}

}  // namespace quartet::supaplex
