#include "games/invaders/bots/gunnery.h"

#include <cstdlib>

#include "games/invaders/rules/fighters.h"

namespace quartet::invaders {
namespace {

using Kind = Target::Kind;

// How far a bot will fly to finish four of a kind.
constexpr int streak_reach = from_px(150);

// A target's priority, as the detour in subpixels that it is worth. Low aliens rank higher, as they
// are the nearest to landing.
int worth_of(const Target& target) {
  switch (target.kind) {
    case Kind::alien: return 2 * target.at.y;
    case Kind::attacker:
      return target.at.y < from_px(fighter_y - 90) ? from_px(200) : -from_px(999);
    case Kind::mine: return from_px(2000);
    case Kind::boss: return from_px(330);
    case Kind::part: return from_px(400);
    case Kind::eye: return from_px(520);
    case Kind::bonus: return target.at.y < from_px(fighter_y - 40) ? from_px(560) : -from_px(999);
    case Kind::bonus_ship: return from_px(400);
    case Kind::penalty: break;
  }
  return -from_px(999);
}

}  // namespace

int Gunnery::flight_ticks(const Target& target) const {
  const int closing_speed =
      std::max(from_px(1), observation_.tuning.bullet_speed + target.velocity.y);
  return (from_px(fighter_y) - target.at.y) / closing_speed;
}

// Where a bullet fired now would meet the target. The swarm bounces off the edges.
int Gunnery::intercept_x(const Target& target) const {
  const int x = target.at.x + target.velocity.x * (profile_.reaction_ticks + flight_ticks(target)) *
                                  profile_.lead_percent / 100;
  if (target.kind != Kind::alien) return x;
  return 2 * std::clamp(x, leftmost_fighter_x, rightmost_fighter_x) - x;
}

bool Gunnery::is_in_line(const Target& target, int leeway) const {
  return std::abs(intercept_x(target) - fighter_.x) < target.half_width + leeway;
}

bool Gunnery::is_about_to_be_hit(const Target& target) const {
  if (target.is_of_boss()) return false;
  if (profile_.plays_for_score) return streak_.has_shot_at(target);
  return std::ranges::any_of(observation_.bullets, [&](const Bullet& bullet) {
    const int ticks = (bullet.at.y - target.at.y) / observation_.tuning.bullet_speed;
    const int miss = std::abs(target.at.x + target.velocity.x * ticks - bullet.at.x);
    return ticks >= 0 && miss < target.half_width;
  });
}

// Whether no other alien is in the way of a shot at it.
bool Gunnery::is_exposed(const Target& target) const {
  return std::ranges::none_of(observation_.targets, [&](const Target& other) {
    return other.kind == Kind::alien && other.at.y > target.at.y &&
           std::abs(other.at.x - target.at.x) < other.half_width && !streak_.has_shot_at(other);
  });
}

// What a target adds to the chain, as a further detour.
int Gunnery::reward_of(const Target& target) const {
  if (target.kind == Kind::bonus_ship) return from_px(100);
  if (!target.is_alien()) return 0;
  if (!is_exposed(target)) return -from_px(300);
  if (target.is_flying) return target.kind == Kind::attacker ? from_px(200) : 0;
  if (streak_.is_under_way()) return streak_.is_continued_by(target) ? from_px(300) : 0;
  const auto alike = std::ranges::count_if(observation_.targets, [&](const Target& other) {
    return other.kind == Kind::alien && other.species == target.species &&
           std::abs(other.at.x - target.at.x) < streak_reach && !streak_.has_shot_at(other) &&
           is_exposed(other);
  });
  return alike >= 4 ? from_px(120) : 0;
}

// Whether to hold fire, because one of the right kind is near and the chain has time to spare.
bool Gunnery::would_spoil_streak(const Target& target) const {
  constexpr int spare_ticks = 40;
  if (!target.is_alien() || target.is_flying || !streak_.is_under_way() ||
      streak_.is_continued_by(target) || fighter_.chain.ticks_left < spare_ticks)
    return false;
  return std::ranges::any_of(observation_.targets, [&](const Target& other) {
    return streak_.is_continued_by(other) && !streak_.has_shot_at(other) &&
           std::abs(intercept_x(other) - fighter_.x) < streak_reach && is_exposed(other);
  });
}

int Gunnery::best_x(int home_x) const {
  int best_x = home_x;
  int best_worth = -from_px(500);
  for (const Target& target : observation_.targets) {
    const int x = intercept_x(target);
    const bool in_reach = x >= leftmost_fighter_x && x <= rightmost_fighter_x;
    const int worth = worth_of(target) + (profile_.plays_for_score ? reward_of(target) : 0) -
                      std::abs(x - fighter_.x) - std::abs(x - home_x) / 3;
    if (!in_reach || worth <= best_worth || is_about_to_be_hit(target)) continue;
    best_worth = worth;
    best_x = x;
  }
  return best_x;
}

// How far outside a target's edge the line of fire may pass and still count as meeting it.
int Gunnery::leeway_for(const Target& target) const {
  if (target.kind == Kind::penalty) return from_px(12);
  return from_px(profile_.plays_for_score ? 2 : -3);
}

const Target* Gunnery::target_in_sights() const {
  const Target* first = nullptr;
  for (const Target& target : observation_.targets) {
    if (is_in_line(target, leeway_for(target)) && target.at.y < from_px(fighter_y) &&
        !streak_.has_shot_at(target) && (first == nullptr || target.at.y > first->at.y))
      first = &target;
  }
  if (first == nullptr || first->kind == Kind::penalty) return nullptr;
  // A shot at an alien's edge may hit the one behind it, and spoil four of a kind.
  const bool is_risky =
      profile_.plays_for_score && first->kind == Kind::alien && !is_in_line(*first, -from_px(6));
  return is_risky || would_spoil_streak(*first) ? nullptr : first;
}

}  // namespace quartet::invaders
