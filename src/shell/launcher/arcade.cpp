#include "shell/launcher/arcade.h"

#include <array>

#include "core/random.h"
#include "gfx/packed_picture.h"
#include "gfx/shapes.h"
#include "shell/scores/goal_news.h"
#include "ui/decor.h"
#include "ui/icons.h"

namespace quartet {
namespace {

constexpr int horizon = 246;  // Where the wall meets the floor, in px from the top.
constexpr Point sign_centre{old_stage.width / 2, 31};

void draw_skyline(Canvas& canvas, Random random, int tallest, Color wall, Color window) {
  for (int x = -6; x < old_stage.width;) {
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

Canvas paint_hall() {
  Canvas hall(old_stage.size());
  fill_gradient(
      hall, old_stage.strip(0, horizon),
      std::array{ink::black, ink::night[1], ink::violet[0], ink::violet[1], ink::pink[0]});
  draw_glow(hall, Rect::at(sign_centre, {}).inset(-210, -44), ink::violet[0]);
  draw_skyline(hall, Random(5), 130, ink::violet[0], ink::violet[1]);
  draw_skyline(hall, Random(12), 80, ink::night[1], ink::yellow[0]);

  const Rect floor = old_stage.strip(horizon, old_stage.height - horizon);
  fill_gradient(hall, floor, std::array{ink::violet[0], ink::night[1], ink::black});
  for (int lane = -16; lane <= 16; ++lane) {
    draw_line(hall, {sign_centre.x + lane * 22, horizon},
              {sign_centre.x + lane * 80, old_stage.height}, ink::violet[1]);
  }
  for (int rank = 1; rank < 8; ++rank)
    hall.fill(floor.strip(2 * rank * (rank + 1), 1), ink::violet[1]);
  hall.fill(floor.strip(0, 1), ink::pink[1]);
  return hall;
}

void draw_stars(Canvas& canvas, Ticks time) {
  constexpr std::array twinkle{ink::night[3], ink::steel[0], ink::steel[2], ink::white,
                               ink::steel[2], ink::steel[0], ink::night[3], ink::night[3]};
  Random random(3);
  for (int star = 0; star < 70; ++star) {
    const int x = random.below(old_stage.width);
    const int y = random.below(104);
    const int pace = random.between(14, 40);
    canvas.plot({x, y}, twinkle[(time / pace + star) % twinkle.size()]);
  }
}

// Draws a "Continue" ribbon across the bottom of a cabinet's screen if the game has an autosave.
void draw_continue_ribbon(const Painter& painter, Rect screen, const Cabinet& cabinet) {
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
}

void draw_monitor(const Painter& painter, Rect screen, const Cabinet& cabinet) {
  fill_rounded(painter.canvas, screen.inset(-4), ink::night[2], 3);
  draw_well(painter.canvas, screen.inset(-2));
  cabinet.attract_mode->draw(painter.canvas, screen);
  draw_continue_ribbon(painter, screen, cabinet);
}

void draw_plate(const Painter& painter, Rect plate, const Cabinet& cabinet) {
  draw_well(painter.canvas, plate);
  painter.text(plate, cabinet.best_result, {.font = Font::small(), .color = style::accent});
}

void draw_arcade_room(Canvas& canvas, Ticks time) {
  static const PackedPicture hall(paint_hall());
  hall.draw(canvas, {});
  draw_stars(canvas, time);
}

void draw_arcade_hall(const Painter& painter, Ticks time) {
  Canvas& canvas = painter.canvas;
  draw_arcade_room(canvas, time);
  const bool narrow = painter.is_narrow();
  canvas.draw_centred(shell_sprite(narrow ? "small_logo" : "logo")[0],
                      narrow ? sign_centre - Point{0, 8} : sign_centre);
}

void draw_game_card(const Painter& painter, Rect place, const Cabinet& cabinet, bool selected,
                    Ticks time) {
  constexpr int marquee_width = 130;
  const Rect front = place.inset(2);
  draw_casing(painter.canvas, front, cabinet.frontend->theme, 1);
  draw_marquee(painter, {front.x, front.y, marquee_width, 42}, *cabinet.frontend, selected, time);
  const Rect plate{front.x + 3, front.y + 43, marquee_width - 6, 13};
  if (plate.bottom() <= front.bottom()) draw_plate(painter, plate, cabinet);
  const Rect screen =
      Rect{front.x + marquee_width, front.y, front.width - marquee_width, front.height}.inset(4);
  draw_well(painter.canvas, screen.inset(-1));
  cabinet.attract_mode->draw(painter.canvas, screen);
  painter.canvas.fill(screen.strip(0, 15), ink::black);
  draw_cups(painter.canvas, screen.strip(0, 15).centre(), 20, cabinet);
  draw_continue_ribbon(painter, screen, cabinet);
  if (selected) draw_selection(painter.canvas, place);
}

void draw_cabinet(const Painter& painter, Rect place, const Cabinet& cabinet, bool selected,
                  Ticks time) {
  Canvas& canvas = painter.canvas;
  const auto theme = cabinet.frontend->theme;
  const Rect front = place.inset(5);
  canvas.tint(front.strip(front.height - 3, 7).inset(-2, 0), ink::black, 60);
  draw_casing(canvas, front.inset(5, 0), theme, 1);
  draw_marquee(painter, front.strip(0, 42), *cabinet.frontend, selected, time);

  draw_monitor(painter, front.strip(50, 108).inset(13, 0), cabinet);
  draw_control_panel(canvas, front.strip(166, 21), theme, selected ? time / 20 : 0);

  const Rect plate = front.strip(191, 34).inset(10, 0);
  draw_well(canvas, plate);
  draw_cups(canvas, plate.strip(3, 15).centre(), 24, cabinet);
  painter.text(plate.strip(20, 12), cabinet.best_result,
               {.font = Font::small(), .color = style::accent});
  if (selected) draw_selection(canvas, place);
}

}  // namespace quartet
