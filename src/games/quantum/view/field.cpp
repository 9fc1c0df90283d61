#include "games/quantum/view/field.h"

#include <algorithm>

namespace quartet::quantum {
namespace {

// A row of the result is a column of `world`. Taking four rows at once uses four neighbouring
// pixels of each cache line that is read, and lets the compiler move them as vectors.
void draw_turned(Canvas& canvas, const Canvas& world, Rect place) {
  constexpr int batch = 4;
  const Rect area = place.overlap(canvas.clip());
  if (area.empty()) return;
  const std::ptrdiff_t pitch = world.size().width;
  const auto column_for = [&](int y) {
    return &world.pixels()[(area.x - place.x) * pitch + place.bottom() - 1 - y];
  };
  int y = area.y;
  for (; y + batch <= area.bottom(); y += batch) {
    const Color* const from = column_for(y + batch - 1);
    Color* const to = canvas.row(area, y).data();
    const std::ptrdiff_t to_pitch = canvas.size().width;
    for (int x = 0; x < area.width; ++x) {
      for (int row = 0; row < batch; ++row)
        to[row * to_pitch + x].argb = from[x * pitch + batch - 1 - row].argb;
    }
  }
  for (; y < area.bottom(); ++y) {
    const Color* const from = column_for(y);
    for (int x = 0; Color & pixel : canvas.row(area, y)) pixel = from[x++ * pitch];
  }
}

}  // namespace

Field Field::in(Rect room, bool is_upright, int most_breadth) {
  Size size = room.size();
  int& breadth = is_upright ? size.width : size.height;
  breadth = std::min(breadth, most_breadth);
  return {room.middle(size), is_upright};
}

void Field::draw(Canvas& canvas, const std::function<void(Canvas&)>& draw_world) const {
  if (!is_upright) {
    const Canvas::Clip clip(canvas, place);
    draw_world(canvas);
    return;
  }
  static Canvas world;  // Kept, to save clearing a megabyte for every frame.
  if (world.size() != window().size()) world = Canvas(window().size());
  draw_world(world);
  draw_turned(canvas, world, place);
}

}  // namespace quartet::quantum
