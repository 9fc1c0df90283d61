#include "games/invaders/view/carrier.h"

#include <array>

#include "games/invaders/rules/boss.h"
#include "games/invaders/rules/boss_damage.h"
#include "games/invaders/rules/fighters.h"
#include "games/invaders/view/art.h"
#include "games/invaders/view/missiles.h"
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

// From 0, which is shut, to 3. An eye that cannot be hit stays open, but for a blink.
int opening_of_eye(const Boss& boss, Ticks time) {
  constexpr int blink_period_ticks = 230;
  constexpr int wide_open = 3;
  if (!boss.alive()) return wide_open;
  if (boss.parts.empty())
    return std::min(wide_open, std::abs(static_cast<int>(time % blink_period_ticks) - 8) / 2);
  return std::min(wide_open, (boss.eye_ticks + 3) / 4);
}

void draw_eye(Canvas& canvas, Point middle, const State& state, Ticks time) {
  const Boss& boss = state.boss;
  const int glance = std::clamp(to_px(nearest_fighter_x(state, boss.at.x) - boss.at.x) / 16, -8, 8);
  canvas.draw_centred(carrier_sprites()["eye"][boss.phase() - 1], middle);
  canvas.draw_centred(carrier_sprites()["pupil"][0], middle + Point{glance, 3});
  canvas.draw_centred(carrier_sprites()["eyelid"][opening_of_eye(boss, time)], middle);
  if (boss.eye_ticks == 0 || !boss.alive()) return;
  // Gunsights circle the eye while it can be hit.
  for (int mark = 0; mark < 4; ++mark) {
    const auto angle = normalised(time * 2 * degree + mark * full_turn / 4);
    const int radius = 21 + sway(time, 24, 2);
    for (int along = 0; along < 3; ++along)
      fill_disc(canvas, middle + towards(angle, radius + 3 * along), 1 + along / 2, ink::yellow[1]);
  }
}

void draw_parts(Canvas& canvas, Point middle, const State& state) {
  const Boss& boss = state.boss;
  const int full_health = state.tuning.part_health * state.players();
  for (int index = 0; index < std::ssize(boss_parts); ++index) {
    if (!has_part(boss, index)) continue;
    const int wear =
        boss.parts.empty() ? boss.phase() - 1 : 3 * (full_health - boss.parts[index]) / full_health;
    canvas.draw_centred(sprite_of(boss_parts[index].kind)[wear],
                        middle + boss_parts[index].box.centre());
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
  } else if (boss.attack == Attack::nova) {
    for (int degrees = 10; degrees < 175; degrees += 16) ray(degrees * degree, 50);
  } else if (boss.attack == Attack::seekers) {
    for (const int side : {-1, 1}) {
      canvas.draw_centred(sprite_of(ShotKind::seeker)[boss.task_ticks / 5],
                          muzzle + Point{side * (6 + boss.task_ticks / 6), 4});
    }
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

}  // namespace

const Animation& sprite_of(BossPart::Kind kind) {
  return carrier_sprites()[kind == BossPart::Kind::turret ? "turret" : "hangar"];
}

const Sprite& hull_of(const Boss& boss) {
  const Animation& hulls = carrier_sprites()["carrier"];
  const auto last = std::ssize(hulls.frames) - 1;
  return hulls[std::min(last, (last + 1) * (boss.full_health - boss.health) / boss.full_health)];
}

Point centre_of_hull(const Boss& boss) {
  constexpr int rows_above_centre = 44;
  return to_px(boss.at) + Point{0, hull_of(boss).size().height / 2 - rows_above_centre};
}

void draw_carrier(Canvas& canvas, Point origin, const State& state, Ticks time, bool flashing) {
  const Boss& boss = state.boss;
  origin.y += sway(time, 130, 2);
  const Point middle = origin + to_px(boss.at);
  if (boss.alive()) draw_exhausts(canvas, middle, boss, time);
  if (flashing) draw_rim(canvas, hull_of(boss), origin + centre_of_hull(boss), ink::white);
  canvas.draw_centred(hull_of(boss), origin + centre_of_hull(boss));
  draw_parts(canvas, middle, state);
  draw_eye(canvas, middle, state, time);
}

void draw_carrier_weapons(const Painter& painter, Point origin, const State& state) {
  const Boss& boss = state.boss;
  for (const Rect beam : beams_of(boss))
    draw_beam(painter, beam.moved(origin), boss.task_ticks, boss.task == Task::warn);
  if (boss.task != Task::warn) return;
  for (const Point muzzle : muzzles_of(boss)) {
    for (const Fighter& fighter : state.fighters)
      draw_warning(painter.canvas, origin + muzzle, origin + to_px(fighter.at()), boss);
  }
}

}  // namespace quartet::invaders
