#include "games/quantum/view/landmarks.h"

#include <algorithm>
#include <cstdlib>

#include "gfx/shapes.h"

namespace quartet::quantum {

void draw_start_line(Canvas& canvas, Point top) {
  const Rect wall{top.x - 44, top.y, 34, field_height};
  canvas.fill(wall, ink::blue[0]);
  for (const int x : {wall.x, wall.right() - 2})
    canvas.fill({x, wall.y, 2, wall.height}, ink::blue[3]);
  for (int middle = wall.y + 20; middle < wall.bottom(); middle += 40) {
    for (int row = -10; row <= 10; ++row)
      canvas.fill({wall.x + 19 - std::abs(row), middle + row, 7, 1}, ink::blue[row < 0 ? 3 : 2]);
  }
}

void draw_gate(Canvas& canvas, Point top, const SectorStyle& next, Ticks time) {
  for (const int half : {24, 12, 4})
    canvas.tint({top.x - half, top.y, 2 * half, field_height}, next.growth.shades[3], 16);
  for (int y = 0; y < field_height; y += 2) {
    for (const int side : {-1, 1})
      canvas.plot({top.x + side * sway(y + 3 * time, 60, 9), top.y + y}, next.growth.shades[4]);
  }
}

void draw_finish_line(Canvas& canvas, Point top, Ticks time) {
  constexpr int square = 10;
  for (int index = 0; index < 3 * field_height / square; ++index) {
    const Point cell{index % 3, index / 3};
    canvas.fill(Rect::at(top + cell * square, {square, square}),
                (cell.x + cell.y) % 2 == 0 ? ink::steel[3] : ink::night[2]);
  }
  for (const int x : {top.x - 2, top.x + 3 * square})
    canvas.fill({x, top.y, 2, field_height}, ink::yellow[time / 10 % 2 + 1]);
}

void draw_marker(const Painter& painter, const Camera& camera, std::int64_t world_x,
                 const Pennant& pennant, Rect message) {
  const Field& field = camera.field;
  const Size flag_size{text_width(pennant.label, Font::small()) + 10, 14};
  const Point top = camera.in_window(world_x);
  if (top.x < field.window().x - flag_size.width || top.x > field.window().right()) return;
  // Upright, the corner of what is drawn here is at its far end along the course.
  const auto corner_at = [&](int y, int length) {
    return field.on_stage(top + Point{field.is_upright ? length - 1 : 0, y});
  };
  const Size dash = field.is_upright ? Size{7, 2} : Size{2, 7};
  for (int y = 0; y < field_height; y += 12)
    painter.canvas.fill(Rect::at(corner_at(y, 2), dash), pennant.color);
  const Rect flag = Rect::at(corner_at(jungle_top + 4, flag_size.height), flag_size);
  if (flag.touches(message)) return;
  painter.canvas.fill(flag, pennant.color);
  painter.unrecorded().text(flag, pennant.label,
                            {.font = Font::small(), .color = ink::black, .shadow = pennant.color});
}

// A barrier has the cloud's colour, because only the cloud can cross it.
void draw_barrier(Canvas& canvas, Rect barrier, Ticks time) {
  for (const int half : {14, 8, 3}) canvas.tint(barrier.inset(-half, 0), ink::blue[2], 22);
  for (int y = barrier.y; y < barrier.bottom(); ++y) {
    for (const int side : {-1, 1})
      canvas.plot({barrier.x + side * sway(y - barrier.y + time, 36, 4), y}, ink::blue[3]);
  }
  canvas.fill(barrier.inset(-1, 0), ink::blue[4]);
}

// A haze with no edge, and loose arrows that drift against the ship: nothing like a wall.
void draw_slow_zone(Canvas& canvas, Rect zone, Ticks time) {
  constexpr int pitch = 30;  // px
  for (const int fringe : {14, 4, -6, -16}) canvas.tint(zone.inset(-fringe, 0), ink::blue[2], 10);
  for (int row = 0; row < zone.height / pitch; ++row) {
    const auto drift = static_cast<int>((time / 2 + row * 23) % zone.width);
    const Point tip{zone.right() - drift - 3, zone.y + row * pitch + pitch / 2};
    const bool is_faint = std::min(drift, zone.width - drift) < 8;
    for (const int side : {-1, 1})
      draw_line(canvas, tip, tip + Point{6, 6 * side}, ink::blue[is_faint ? 2 : 3]);
  }
}

// Streaks that flow against the ship, in a haze that thickens from its left end.
void draw_mire(Canvas& canvas, Rect mire, Ticks time) {
  const Canvas::Clip clip(canvas, mire);
  for (int layer = 0; layer < 5; ++layer)
    canvas.tint(mire.inset(7 * layer, 2 * layer), ink::steel[1], 7);
  for (int row = 3; row < mire.height; row += 5) {
    Random random = Random::at({row, 1});
    for (int streak = 0; streak < 3; ++streak) {
      const int length = random.between(14, 34);
      const auto drift = static_cast<int>((random.below(mire.width) + time * random.between(2, 4)) %
                                          (mire.width + length));
      for (int along = 0; along < length; ++along) {
        const int x = mire.right() - drift + along;
        canvas.plot({x, mire.y + row + sway(x - mire.x + 5 * row + mire.width, 70, 2)},
                    ink::steel[2 - 3 * along / length]);
      }
    }
  }
}

void draw_chaser(Canvas& canvas, Rect window, int front_x, Ticks time) {
  constexpr int band = 2;  // px
  for (int y = window.y; y < window.bottom(); y += band) {
    const int lag = 7 + sway(y + 3 * time, 74, 4) + sway(y + 1000 * 29 - time % 29 * 2, 29, 3);
    int edge = front_x - lag;
    for (int shade = 4; shade >= 0; --shade) {
      const int width = (5 - shade) * 3 + sway(5 * y + (shade + 1) * time, 47, 4 - shade);
      canvas.fill({edge - width, y, width, band}, hazard_material.shades[shade]);
      edge -= width;
    }
    canvas.fill({window.x, y, std::max(0, edge - window.x), band}, ink::black);
    // Shreds of the world, on their way in.
    Random random = Random::at({y, 0});
    const auto drift = static_cast<int>((random.below(200) + time * random.between(2, 5)) % 200);
    if (y % 6 == 0) canvas.fill({edge - drift - 14, y, 14, 1}, ink::red[drift < 40 ? 1 : 0]);
  }
}

void draw_speed_lines(Canvas& canvas, Rect window, std::int64_t travel, int burst) {
  const int span = window.width + 200;
  for (int line = 0; line < burst / 7; ++line) {
    const std::int64_t moved = std::max<std::int64_t>(0, travel) * (2 + line % 2) + line * 397;
    Random random = Random::at({line, static_cast<int>(moved / span % 1000)});
    const Rect streak{window.right() - static_cast<int>(moved % span),
                      window.y + random.below(window.height), 20 + burst / 2, 1};
    canvas.tint(streak, ink::blue[4], 22);
  }
}

}  // namespace quartet::quantum
