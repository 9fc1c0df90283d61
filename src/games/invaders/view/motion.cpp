#include "games/invaders/view/motion.h"

#include <cstdlib>

#include "gfx/motion.h"

namespace quartet::invaders {
namespace {

constexpr int longest_step = from_px(32);

// The rules give nothing an identity. So each thing is taken to come from the nearest of those
// that it `may_be`.
template <class Thing>
void move_back(std::vector<Thing>& things, const std::vector<Thing>& before, float progress,
               auto may_be) {
  for (Thing& thing : things) {
    Point last = thing.at;
    int nearest = 2 * longest_step;
    for (const Thing& old : before) {
      const int distance = std::abs(old.at.x - thing.at.x) + std::abs(old.at.y - thing.at.y);
      if (distance >= nearest || !may_be(old, thing)) continue;
      nearest = distance;
      last = old.at;
    }
    thing.at = quartet::between(last, thing.at, progress, longest_step);
  }
}

}  // namespace

State state_between(const State& before, State now, float progress) {
  if (before.level != now.level || before.players() != now.players()) return now;
  for (int player = 0; player < now.players(); ++player) {
    int& x = now.fighters[player].x;
    x = quartet::between(before.fighters[player].x, x, progress, longest_step);
  }
  if (before.bonus_ship.flying)
    now.bonus_ship.x =
        quartet::between(before.bonus_ship.x, now.bonus_ship.x, progress, longest_step);
  now.boss.at = quartet::between(before.boss.at, now.boss.at, progress, longest_step);
  move_back(now.aliens, before.aliens, progress,
            [](const Alien& old, const Alien& alien) { return old.slot == alien.slot; });
  move_back(now.bullets, before.bullets, progress, [](const Bullet& old, const Bullet& bullet) {
    return old.player == bullet.player && old.kind == bullet.kind;
  });
  const auto is_a_tick_older = [](const auto& old, const auto& thing) {
    return old.age_ticks + 1 == thing.age_ticks;
  };
  move_back(now.shots, before.shots, progress, is_a_tick_older);
  move_back(now.drops, before.drops, progress, is_a_tick_older);
  return now;
}

}  // namespace quartet::invaders
