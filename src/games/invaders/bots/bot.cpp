#include "games/invaders/bots/bot.h"

#include <array>
#include <cstdlib>
#include <deque>
#include <utility>

#include "games/invaders/bots/danger.h"
#include "games/invaders/rules/fighters.h"

namespace quartet::invaders {
namespace {

struct BotProfile {
  int reaction_ticks = 0;  // The bot acts on what it saw this long ago.
  int thinking_ticks = 0;  // The time between two decisions.
  int horizon_ticks = 0;   // How far ahead the bot predicts enemy shots.
  int margin = 0;          // The distance that it tries to keep from a shot, in px.
  int position_error = 0;  // The largest random error in where it moves to, in px.
  int lead_percent = 0;    // How far it leads a moving target; 100 is exact.
  bool always_fires = false;
};

constexpr BotProfile expert_profile{10, 6, 60, 7, 5, 80, false};
constexpr BotProfile novice_profile{15, 12, 36, 8, 12, 50, true};

// Where a bullet fired now would meet the target, which bounces off the edges.
int intercept_x(const Target& target, const BotProfile& profile) {
  const int flight_ticks = (from_px(fighter_y) - target.at.y) / (bullet_speed + target.velocity.y);
  const int x = target.at.x + target.velocity.x * (profile.reaction_ticks + flight_ticks) *
                                  profile.lead_percent / 100;
  if (target.kind != Target::Kind::alien) return x;
  return 2 * std::clamp(x, leftmost_fighter_x, rightmost_fighter_x) - x;
}

bool is_about_to_be_hit(const Target& target, const Observation& observation) {
  return target.kind != Target::Kind::boss &&
         std::ranges::any_of(observation.bullets, [&](const Bullet& bullet) {
           const int flight_ticks = (bullet.at.y - target.at.y) / bullet_speed;
           const int miss = std::abs(target.at.x + target.velocity.x * flight_ticks - bullet.at.x);
           return flight_ticks >= 0 && miss < target.half_width;
         });
}

// A target's priority, as the detour in subpixels that it is worth. Low aliens rank higher, as they
// are the nearest to landing.
int worth_of(const Target& target) {
  switch (target.kind) {
    case Target::Kind::alien: return 2 * target.at.y;
    case Target::Kind::boss: return from_px(330);
    case Target::Kind::bonus:
      return target.at.y < from_px(fighter_y - 40) ? from_px(560) : -from_px(999);
    case Target::Kind::bonus_ship: return from_px(400);
    case Target::Kind::penalty: break;
  }
  return -from_px(999);
}

class FighterBot {
 public:
  FighterBot(const BotProfile& profile, std::uint64_t seed) : profile_(profile), random_(seed) {}

  // `observation` is delayed by the reaction time, but `fighter` is current: a player always knows
  // where they are steering.
  Stick play(const Observation& observation, const Fighter& fighter, int home_x) {
    if (--ticks_to_think_ <= 0) {
      ticks_to_think_ = profile_.thinking_ticks;
      goal_x_ = safest_near(aim_x(observation, fighter, home_x), observation, fighter);
      goal_x_ += from_px(random_.between(-profile_.position_error, profile_.position_error));
    }
    reversed_ticks_ = fighter.has(Power::reversed) ? reversed_ticks_ + 1 : 0;
    const int away =
        (goal_x_ - fighter.x) * (reversed_ticks_ > 3 * profile_.reaction_ticks ? -1 : 1);
    const int near_enough = speed_of(fighter) / 2;
    return {away<-near_enough, away> near_enough,
            profile_.always_fires || has_a_shot(observation, fighter)};
  }

 private:
  int aim_x(const Observation& observation, const Fighter& fighter, int home_x) const {
    int best_x = home_x;
    int best_worth = -from_px(500);
    for (const Target& target : observation.targets) {
      const int x = intercept_x(target, profile_);
      const bool in_reach = x >= leftmost_fighter_x && x <= rightmost_fighter_x;
      const int worth = worth_of(target) - std::abs(x - fighter.x) - std::abs(x - home_x) / 3;
      if (!in_reach || worth <= best_worth || is_about_to_be_hit(target, observation)) continue;
      best_worth = worth;
      best_x = x;
    }
    return best_x;
  }

  int safest_near(int wanted_x, const Observation& observation, const Fighter& fighter) const {
    const Danger danger(observation, fighter.x, profile_.reaction_ticks, profile_.horizon_ticks,
                        profile_.margin);
    const auto cost = [&](int x) {
      return std::pair(danger.of_flight(fighter.x, x, speed_of(fighter)), std::abs(x - wanted_x));
    };
    int best_x = wanted_x;
    for (const int away :
         {0, 3, -3, 9, -9, 15, -15, 24, -24, 36, -36, 54, -54, 84, -84, 130, -130}) {
      const int x = std::clamp(fighter.x + from_px(away), leftmost_fighter_x, rightmost_fighter_x);
      if (cost(x) < cost(best_x)) best_x = x;
    }
    return best_x;
  }

  // Whether the nearest target in the line of fire is worth hitting.
  bool has_a_shot(const Observation& observation, const Fighter& fighter) const {
    const Target* first = nullptr;
    for (const Target& target : observation.targets) {
      const int leeway = from_px(target.kind == Target::Kind::penalty ? 12 : -3);
      const bool in_line =
          std::abs(intercept_x(target, profile_) - fighter.x) < target.half_width + leeway;
      if (in_line && target.at.y < from_px(fighter_y) &&
          (first == nullptr || target.at.y > first->at.y))
        first = &target;
    }
    return first != nullptr && first->kind != Target::Kind::penalty;
  }

  BotProfile profile_;
  Random random_;
  int ticks_to_think_ = 0;
  int goal_x_ = 0;
  int reversed_ticks_ = 0;
};

class TeamBot {
 public:
  TeamBot(const BotProfile& profile, std::uint64_t seed)
      : reaction_ticks_(profile.reaction_ticks),
        bots_{{{profile, 2 * seed}, {profile, 2 * seed + 1}}} {}

  Input operator()(const State& state) {
    observations_.push_back(observe(state));
    if (std::ssize(observations_) > reaction_ticks_ + 1) observations_.pop_front();
    Input input;
    for (int player = 0; player < state.players(); ++player) {
      const int home_x = from_px(arena.width * (2 * player + 1) / (2 * state.players()));
      input.of(player) = bots_[player].play(observations_.front(), state.fighters[player], home_x);
    }
    return input;
  }

 private:
  int reaction_ticks_;
  std::array<FighterBot, most_players> bots_;
  std::deque<Observation> observations_;
};

}  // namespace

Pilot<Rules> make_bot(Skill skill, std::uint32_t seed) {
  return TeamBot(skill == Skill::expert ? expert_profile : novice_profile, seed);
}

}  // namespace quartet::invaders
