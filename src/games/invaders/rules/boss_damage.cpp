#include "games/invaders/rules/boss_damage.h"

#include <optional>

#include "games/invaders/rules/scoring.h"

namespace quartet::invaders {
namespace {

constexpr std::array<Rect, 2> hull_boxes{{{-30, -40, 60, 76}, {-106, -14, 212, 36}}};

// `box` is from the boss's centre.
std::optional<int> part_at(const Boss& boss, Rect box) {
  for (int index = 0; index < std::ssize(boss.parts); ++index) {
    if (has_part(boss, index) && boss_parts[index].box.touches(box)) return index;
  }
  return std::nullopt;
}

void wound(State& state, int damage, int player, Events& events) {
  Boss& boss = state.boss;
  const int phase = boss.phase();
  boss.health = std::max(0, boss.health - damage);
  if (boss.phase() != phase) events.push_back({Event::What::boss_enraged, to_px(boss.at)});
  if (!boss.alive())
    score_target(state, {Event::What::boss_killed, to_px(boss.at), player, boss_points}, events);
}

}  // namespace

std::vector<Point> muzzles_of(const Boss& boss, BossPart::Kind kind) {
  std::vector<Point> muzzles;
  for (int index = 0; index < std::ssize(boss_parts); ++index) {
    if (boss_parts[index].kind == kind && has_part(boss, index))
      muzzles.push_back(to_px(boss.at) + boss_parts[index].muzzle);
  }
  return muzzles;
}

void open_eye(State& state, int ticks, Events& events) {
  Boss& boss = state.boss;
  if (boss.parts.empty() || !boss.alive()) return;
  if (boss.eye_ticks == 0) events.push_back({Event::What::eye_opened, to_px(boss.at)});
  boss.eye_ticks = std::max(boss.eye_ticks, ticks);
}

bool shoot_boss(State& state, Rect box, int player, Events& events) {
  if (!state.facing_boss()) return false;
  Boss& boss = state.boss;
  const Rect from_centre = box.moved(Point{} - to_px(boss.at));
  const auto touches = [&](Rect other) { return other.touches(from_centre); };
  // The jaws under the eye open with it.
  if (boss.eye_ticks > 0 && from_centre.right() > boss_eye.x && from_centre.x < boss_eye.right()) {
    if (!touches(boss_eye)) return false;
    score_hit(state, {Event::What::eye_hit, box.corner(), player, eye_damage * boss_hit_points},
              events);
    wound(state, eye_damage, player, events);
    return true;
  }

  const std::optional<int> part = part_at(boss, from_centre);
  if (!part && std::ranges::none_of(hull_boxes, touches)) return false;
  score_hit(state, {Event::What::boss_hit, box.corner(), player, boss_hit_points}, events);
  if (part && --boss.parts[*part] == 0) {
    const Point middle = to_px(boss.at) + boss_parts[*part].box.centre();
    score_target(state, {Event::What::part_broken, middle, player, boss_part_points}, events);
    stun_boss(state, events);
  }
  wound(state, 1, player, events);
  return true;
}

}  // namespace quartet::invaders
