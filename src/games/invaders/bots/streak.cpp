#include "games/invaders/bots/streak.h"

namespace quartet::invaders {

void Streak::tick(const Chain& chain) {
  species_ = chain.species;
  length_ = chain.alike;
  for (RecentShot& shot : shots_) {
    if (--shot.ticks_to_hit < 0 || shot.alien.is_flying) continue;
    length_ = (shot.alien.species == species_ ? length_ + 1 : 1) % 4;
    species_ = shot.alien.species;
  }
  std::erase_if(shots_,
                [&](const RecentShot& shot) { return shot.ticks_to_hit < -reaction_ticks_; });
}

void Streak::add_shot(const Target& alien, int flight_ticks) {
  // A bullet starts at the fighter's nose, and hits the alien's underside.
  constexpr int bullet_head_start_ticks = 3;
  shots_.push_back({alien, flight_ticks - bullet_head_start_ticks});
}

bool Streak::has_shot_at(const Target& target) const {
  return target.is_alien() && std::ranges::any_of(shots_, [&](const RecentShot& shot) {
           return shot.alien.slot == target.slot;
         });
}

}  // namespace quartet::invaders
