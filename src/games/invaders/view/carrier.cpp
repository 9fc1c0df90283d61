#include "games/invaders/view/carrier.h"

#include <array>

#include "games/invaders/rules/attacks.h"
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

// The sheet's hull is the gunship's. The other fits have another paint in place of its violet.
Animation hull_painted(std::span<const Color> paint) {
  Animation hull = carrier_sprites()["carrier"];
  for (Sprite& frame : hull.frames) {
    for (int y = 0; y < frame.size().height; ++y) {
      for (std::size_t shade = 0; shade < ink::violet.size(); ++shade)
        std::ranges::replace(frame.row(frame.bounds(), y), ink::violet[shade], paint[shade]);
    }
  }
  return hull;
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

// A warning rehearses the attack: plasma shows as its line of flight, and other shots as
// themselves. `muzzle` and `target` are on the field, in px.
void draw_warning(Canvas& canvas, Point origin, Point muzzle, Point target, const Boss& boss) {
  const int left = warning_ticks - boss.task_ticks;
  const AttackPlan plan = plan_of(boss.attack);
  const bool is_stream = !plan.uses_beams() && plan.period_ticks < 10;
  const int round = is_stream ? boss.task_ticks / plan.period_ticks : 0;
  for (const Shot& shot : shots_of(boss.attack, round, from_px(muzzle), from_px(target))) {
    const Point start = origin + to_px(shot.at);
    if (shot.kind == ShotKind::plasma) {
      draw_dashes(canvas, start, angle_of(shot.velocity), 70, boss.task_ticks, ink::pink[2]);
    } else {
      canvas.draw_centred(sprite_of(shot.kind)[boss.task_ticks / 5],
                          start + to_px(shot.velocity * (boss.task_ticks / 8 + 3)));
    }
  }
  muzzle = origin + muzzle;
  target = origin + target;
  if (boss.attack == Attack::volley) {
    draw_ring(canvas, target, 16 + left / 4, 1, ink::red[2]);
    for (int mark = 0; mark < 4; ++mark) {
      draw_line(canvas, target + towards(mark * 90 * degree, 12 + left / 4),
                target + towards(mark * 90 * degree, 21 + left / 4), ink::red[3]);
    }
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
  static const std::array fits{hull_painted(ink::violet),
                               hull_painted(std::span(ink::green).subspan(1)),
                               hull_painted(ink::copper)};
  const Animation& hulls = fits[static_cast<int>(boss.fit)];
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
      draw_warning(painter.canvas, origin, muzzle, to_px(fighter.at()), boss);
  }
}

}  // namespace quartet::invaders
