#include "games/invaders/view/carrier.h"

#include <array>

#include "games/invaders/rules/boss.h"
#include "games/invaders/rules/fighters.h"
#include "games/invaders/view/art.h"
#include "gfx/shapes.h"

namespace quartet::invaders {
namespace {

const SpriteSheet& carrier_sprites() {
  static const SpriteSheet sheet = SpriteSheet::bundled("invaders/boss.txt");
  return sheet;
}

void draw_exhausts(Canvas& canvas, Point middle, const Boss& boss, Ticks time) {
  constexpr std::array<Point, 3> nozzles{{{22, -26}, {46, -22}, {68, -18}}};
  for (const Point nozzle : nozzles) {
    for (const int side : {-1, 1}) {
      const int length = (boss.task == Task::cruise ? 14 : 7) + sway(time + nozzle.x, 7, 2);
      const Point foot = middle + Point{side * nozzle.x, nozzle.y};
      for (int layer = 1; layer <= 4; ++layer) {
        const int height = length * (6 - layer) / 5;
        fill_rounded(canvas, {foot.x - 6 + layer, foot.y - height, 12 - 2 * layer, height + 4},
                     ink::blue[layer], 5 - layer);
      }
    }
  }
}

void draw_eye(Canvas& canvas, Point middle, const State& state, Ticks time) {
  constexpr int blink_period_ticks = 230;
  constexpr int eye_radius = 16;
  const Boss& boss = state.boss;
  const int glance = std::clamp(to_px(nearest_fighter_x(state, boss.at.x) - boss.at.x) / 16, -8, 8);
  const int lid =
      std::max(0, eye_radius - 3 * std::abs(static_cast<int>(time % blink_period_ticks) - 8));
  const Canvas::Clip clip(canvas, Rect::around(middle, {2 * eye_radius, 2 * (eye_radius - lid)}));
  canvas.draw_centred(carrier_sprites()["eye"][boss.phase() - 1], middle);
  canvas.draw_centred(carrier_sprites()["pupil"][0], middle + Point{glance, 3});
}

void draw_dashes(Canvas& canvas, Point from, Angle angle, int length, Ticks time, Color color) {
  constexpr int pitch = 12;
  for (int along = static_cast<int>(time % pitch); along < length; along += pitch) {
    draw_line(canvas, from + towards(angle, along), from + towards(angle, along + 4), color);
  }
}

// Each attack has its own warning, which previews the attack's shape.
void draw_warning(Canvas& canvas, Point muzzle, Point target, const Boss& boss) {
  const int left = warning_ticks - boss.task_ticks;
  const Angle aim = angle_of(target - muzzle);
  const auto ray = [&](Angle angle, int length) {
    draw_dashes(canvas, muzzle, angle, length, boss.task_ticks, ink::pink[2]);
  };
  if (boss.attack == Attack::fan) {
    for (int index = -2; index <= 2; ++index) ray(aim + index * 16 * degree, 50);
  } else if (boss.attack == Attack::storm) {
    ray(90 * degree + sine(Ticks{boss.task_ticks} * 6 * degree, 52 * degree), 110);
  } else if (boss.attack == Attack::volley) {
    ray(aim, 70);
    draw_ring(canvas, target, 16 + left / 4, 1, ink::red[2]);
    for (int mark = 0; mark < 4; ++mark) {
      draw_line(canvas, target + towards(mark * 90 * degree, 12 + left / 4),
                target + towards(mark * 90 * degree, 21 + left / 4), ink::red[3]);
    }
  } else if (boss.attack == Attack::bombs) {
    canvas.draw_centred(sprite_of(ShotKind::bomb)[boss.task_ticks / 5],
                        muzzle + Point{0, boss.task_ticks / 8});
    return;
  }
  draw_ring(canvas, muzzle, 4 + left % 20, 1, ink::pink[3]);
  fill_disc(canvas, muzzle, 2 + boss.task_ticks / 12, ink::pink[2]);
  fill_disc(canvas, muzzle, boss.task_ticks / 14, ink::white);
}

void draw_beam(Canvas& canvas, Rect beam, const Boss& boss) {
  if (boss.task == Task::warn) {
    canvas.tint(beam, ink::red[2], 14 + boss.task_ticks / 5 + sway(boss.task_ticks, 15, 6));
    for (const int x : {beam.x, beam.right() - 1})
      draw_dashes(canvas, {x, beam.y}, 90 * degree, beam.height, boss.task_ticks, ink::red[3]);
    return;
  }
  constexpr std::array shades{ink::pink[1], ink::pink[2], ink::pink[3], ink::white};
  for (int layer = 0; layer < std::ssize(shades); ++layer) {
    const int throb = layer == 0 ? 0 : sway(boss.task_ticks + layer, 6, 1);
    fill_rounded(canvas, beam.inset(5 * layer / 2 + throb, 0), shades[layer], 4);
    for (const int y : {beam.y, beam.bottom()})
      fill_disc(canvas, {beam.centre().x, y}, 16 - 3 * layer + throb, shades[layer]);
  }
}

}  // namespace

void draw_carrier(Canvas& canvas, Point origin, const State& state, Ticks time, bool flashing) {
  const Boss& boss = state.boss;
  const Point middle = origin + to_px(boss.at) + Point{0, sway(time, 130, 2)};
  const Sprite& hull = carrier_sprites()["carrier"][boss.phase() - 1];
  const Point corner = middle - Point{hull.size().width / 2, 44};
  if (boss.alive()) draw_exhausts(canvas, middle, boss, time);
  if (flashing) {
    for (const Point rim : {Point{-1, -1}, Point{1, 2}})
      canvas.draw_silhouette(hull, corner + rim, ink::white);
  }
  canvas.draw(hull, corner);
  for (const int side : {-1, 1}) {
    if (time / 20 % 3 == 0) fill_disc(canvas, middle + Point{side * 98, -30}, 1, ink::red[3]);
  }
  draw_eye(canvas, middle, state, time);
}

void draw_carrier_weapons(Canvas& canvas, Point origin, const State& state) {
  const Boss& boss = state.boss;
  for (const Rect beam : beams_of(boss)) draw_beam(canvas, beam.moved(origin), boss);
  if (boss.task != Task::warn) return;
  for (const Point muzzle : muzzles_of(boss)) {
    for (const Fighter& fighter : state.fighters)
      draw_warning(canvas, origin + muzzle, origin + to_px(fighter.at()), boss);
  }
}

}  // namespace quartet::invaders
