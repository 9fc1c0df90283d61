#include "games/invaders/bots/danger.h"

#include "games/invaders/rules/flights.h"
#include "games/invaders/rules/shots.h"

namespace quartet::invaders {

Danger::Danger(const Observation& observation, int fighter_x, int age_ticks, int horizon_ticks,
               int margin)
    : horizon_ticks_(horizon_ticks), margin_(margin) {
  for (const Shot& shot : observation.shots) follow(shot, -age_ticks, fighter_x);
  for (const Alien& attacker : observation.attackers) follow(attacker, -age_ticks, fighter_x);
  for (const Rect beam : observation.beams) {
    for (int tick = std::max(1, observation.ticks_to_beams - age_ticks); tick <= horizon_ticks;
         ++tick) {
      add(beam.inset(-beam.width / 4, 0), tick);
    }
  }
}

// Predicts the shot with the real rules. That is fair: a player soon learns how each kind flies.
void Danger::follow(Shot shot, int tick, int fighter_x) {
  while (++tick <= horizon_ticks_) {
    advance(shot, fighter_x);
    if (tick > 0) add(box_at(shot.at, shot_size), tick);
    if (!is_ready_to_split(shot)) continue;
    for (const Shot& shard : shards_of(shot)) follow(shard, tick, fighter_x);
    return;
  }
}

void Danger::follow(Alien attacker, int tick, int fighter_x) {
  while (++tick <= horizon_ticks_) {
    advance(attacker, fighter_x);
    if (tick <= 0) continue;
    add(box_at(attacker.at, attacker_size), tick);
    const int flown_ticks = attacker.flight.ticks;
    if (const auto beam = beam_of(attacker);
        beam && flown_ticks >= lance_fires_at && flown_ticks <= lance_ends_at)
      add(*beam, tick);
  }
}

void Danger::add(Rect box, int tick) {
  const Rect reach = box.inset(-hull_size.width / 2 - margin_, -hull_size.height / 2 - 1);
  if (fighter_y < reach.y || fighter_y > reach.bottom()) return;
  hazards_.push_back({tick, from_px(reach.x), from_px(reach.right())});
}

int Danger::of_flight(int x, int goal_x, int speed) const {
  int danger = 0;
  for (const Hazard& hazard : hazards_) {
    const int then = x + std::clamp(goal_x - x, -speed * hazard.tick, speed * hazard.tick);
    const int depth = to_px(std::min(then - hazard.left, hazard.right - then));
    if (depth >= 0) danger += (1 + depth) * (horizon_ticks_ + 1 - hazard.tick);
  }
  return danger;
}

}  // namespace quartet::invaders
