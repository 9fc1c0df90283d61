#include "shell/launcher/arcade.h"

#include <array>
#include <optional>
#include <utility>

#include "core/random.h"
#include "gfx/packed_picture.h"
#include "gfx/shapes.h"
#include "shell/scores/goal_news.h"
#include "ui/decor.h"
#include "ui/icons.h"
#include "ui/layout.h"

namespace quartet {
namespace {

void draw_skyline(Canvas& canvas, int horizon, Random random, int tallest, Color wall,
                  Color window) {
  for (int x = -6; x < canvas.size().width;) {
    const int width = random.between(22, 40);
    const int height = random.between(tallest / 3, tallest);
    const Rect tower{x, horizon - height, width, height};
    canvas.fill(tower, wall);
    if (random.below(3) == 0) canvas.fill({x + width / 3, tower.y - 9, 1, 9}, wall);
    for (int top = tower.y + 5; top < horizon - 6; top += 7) {
      for (int left = x + 4; left < tower.right() - 5; left += 6) {
        if (random.below(4) == 0) canvas.fill({left, top, 2, 3}, window);
      }
    }
    x += width + random.between(0, 5);
  }
}

Canvas paint_hall(Size size) {
  Canvas hall(size);
  const Rect floor = hall.bounds().strip(size.height - 114, 114);
  const int horizon = floor.y;
  const int middle = size.width / 2;
  fill_gradient(
      hall, hall.bounds().strip(0, horizon),
      std::array{ink::black, ink::night[1], ink::violet[0], ink::violet[1], ink::pink[0]});
  draw_glow(hall, Rect::around({middle, 31}, {420, 88}), ink::violet[0]);
  draw_skyline(hall, horizon, Random(5), 130, ink::violet[0], ink::violet[1]);
  draw_skyline(hall, horizon, Random(12), 80, ink::night[1], ink::yellow[0]);

  fill_gradient(hall, floor, std::array{ink::violet[0], ink::night[1], ink::black});
  constexpr int lane_width = 22;  // At the horizon.
  for (int lane = -middle / lane_width; lane <= middle / lane_width; ++lane)
    draw_line(hall, {middle + lane * lane_width, horizon}, {middle + lane * 80, size.height},
              ink::violet[1]);
  for (int rank = 1; rank < 8; ++rank)
    hall.fill(floor.strip(2 * rank * (rank + 1), 1), ink::violet[1]);
  hall.fill(floor.strip(0, 1), ink::pink[1]);
  return hall;
}

// A "Continue" ribbon lies across the bottom of the screen if the game has an autosave.
void draw_demo(const Painter& painter, Rect screen, const Cabinet& cabinet) {
  cabinet.attract_mode->draw(painter.canvas, screen);
  if (!cabinet.has_autosave) return;
  const Rect ribbon = screen.strip(screen.height - 16, 16);
  painter.canvas.fill(ribbon, ink::green[2]);
  painter.canvas.fill(ribbon.strip(0, 1), ink::green[4]);
  painter.text(ribbon, painter.tr(Phrase("Continue")),
               {.font = Font::small(), .color = ink::white});
}

void draw_cups(Canvas& canvas, Point centre, int pitch, const Cabinet& cabinet) {
  for (const Standing& cup : cabinet.cups)
    draw_goal_sign(canvas, centre + Point{pitch * (static_cast<int>(cup.index) - 1), 0}, cup);
}

void draw_control_panel(Canvas& canvas, Rect area, Theme theme, Ticks frame) {
  draw_casing(canvas, area, theme, 2);
  canvas.fill(area.strip(area.height - 7, 1).inset(1, 0), theme[3]);
  canvas.fill(area.strip(area.height - 6, 5).inset(1, 0), theme[1]);
  const int middle = area.centre().x;
  canvas.draw_centred(shell_sprite("joystick")[frame], {middle - 32, area.y + 2});
  for (int button = 0; button < 3; ++button) {
    const Animation& sprite = shell_sprite(fmt::format("button_{}", button + 1));
    canvas.draw_centred(sprite[frame % 4 == button + 1 ? 1 : 0],
                        {middle + 6 + 17 * button, area.y + 7});
  }
}

}  // namespace

void draw_marquee(const Painter& painter, Rect area, const Frontend& frontend, bool lit,
                  Ticks time) {
  draw_sign(painter.canvas, area, frontend.theme, lit, time);
  painter.canvas.draw_centred(frontend.marquee(painter.tr.language()), area.centre());
  painter.describe(area, painter.tr(frontend.game.full_name));
}

void draw_monitor(const Painter& painter, Rect screen, const Cabinet& cabinet) {
  fill_rounded(painter.canvas, screen.inset(-4), ink::night[2], 3);
  draw_well(painter.canvas, screen.inset(-2));
  draw_demo(painter, screen, cabinet);
}

void draw_hall(Canvas& canvas) {
  static Size painted_size;
  static std::optional<PackedPicture> hall;
  if (std::exchange(painted_size, canvas.size()) != canvas.size() || !hall)
    hall.emplace(paint_hall(canvas.size()));
  hall->draw(canvas, {});
}

void draw_stars(Canvas& canvas, Ticks time, std::span<const Rect> covered) {
  constexpr std::array twinkle{ink::night[3], ink::steel[0], ink::steel[2], ink::white,
                               ink::steel[2], ink::steel[0], ink::night[3], ink::night[3]};
  Random random(3);
  for (int star = 0; star < 70; ++star) {
    const int x = random.below(canvas.size().width);
    const int y = random.below(canvas.size().height - 256);
    const int pace = random.between(14, 40);
    if (std::ranges::none_of(covered, [&](Rect area) { return area.contains({x, y}); }))
      canvas.plot({x, y}, twinkle[(time / pace + star) % twinkle.size()]);
  }
}

void draw_cabinet(const Painter& painter, Rect place, const Cabinet& cabinet, bool selected,
                  Ticks time) {
  Canvas& canvas = painter.canvas;
  const auto theme = cabinet.frontend->theme;
  const Rect front = place.inset(5);
  // A low cabinet does without its control panel.
  const int panel_height = place.height >= 210 ? 25 : 0;
  const auto [marquee, monitor, panel, base] =
      rows_of(front, {marquee_height, the_rest, panel_height, 39});
  const Rect screen = monitor.inset(13, 8);
  if (painter.has_last_frame && !selected) {
    draw_demo(painter, screen, cabinet);
    return;
  }

  if (!painter.has_last_frame)
    canvas.tint(front.strip(front.height - 3, 7).inset(-2, 0), ink::black, 60);
  draw_casing(canvas, front.inset(5, 0), theme, 1);
  draw_marquee(painter, marquee, *cabinet.frontend, selected, time);
  draw_monitor(painter, screen, cabinet);
  if (!panel.empty())
    draw_control_panel(canvas, panel.strip(0, 21), theme, selected ? time / 20 : 0);

  const Rect plate = base.strip(0, 34).inset(10, 0);
  draw_well(canvas, plate);
  draw_cups(canvas, plate.strip(3, 15).centre(), 24, cabinet);
  painter.text(plate.strip(20, 12), cabinet.best_result,
               {.font = Font::small(), .color = style::accent});
  if (selected) draw_selection(painter, place);
}

}  // namespace quartet
