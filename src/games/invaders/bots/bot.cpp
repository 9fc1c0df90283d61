#include "games/invaders/bots/bot.h"

#include <array>
#include <cstdlib>
#include <deque>
#include <utility>

#include "games/invaders/bots/danger.h"
#include "games/invaders/bots/gunnery.h"
#include "games/invaders/rules/fighters.h"
#include "games/invaders/rules/interlude.h"

namespace quartet::invaders {
namespace {

BotProfile profile_of(Skill skill) {
  if (skill == Skill::novice)
    return {.reaction_ticks = 20,
            .thinking_ticks = 12,
            .horizon_ticks = 36,
            .margin = 8,
            .position_error = 12,
            .lead_percent = 50,
            .always_fires = true};
  return {.reaction_ticks = 14,
          .thinking_ticks = 4,
          .horizon_ticks = 60,
          .margin = 7,
          .position_error = 2,
          .lead_percent = 100,
          .plays_for_score = skill == Skill::expert};
}

class FighterBot {
 public:
  FighterBot(const BotProfile& profile, std::uint64_t seed)
      : profile_(profile), random_(seed), streak_(profile.reaction_ticks) {}

  Stick play(const State& state, int player) {
    observations_.push_back(observe(state, player));
    if (std::ssize(observations_) > profile_.reaction_ticks + 1) observations_.pop_front();
    const Fighter& fighter = state.fighters[player];
    if (is_picking(state, player)) return pick_card(fighter);
    const int home_x = from_px(arena.width * (2 * player + 1) / (2 * state.players()));
    return fight(observations_.front(), fighter, home_x);
  }

 private:
  // The left card helps to survive, and the right one to score.
  Stick pick_card(const Fighter& fighter) const {
    return {!profile_.plays_for_score, profile_.plays_for_score, fighter.idle_trigger_ticks > 40};
  }

  // `observation` is delayed by the reaction time, but `fighter` is current: a player always knows
  // where they are steering.
  Stick fight(const Observation& observation, const Fighter& fighter, int home_x) {
    if (profile_.plays_for_score) streak_.tick(fighter.chain);
    const Gunnery gunnery(profile_, observation, fighter, streak_);
    if (--ticks_to_think_ <= 0) {
      ticks_to_think_ = profile_.thinking_ticks;
      goal_x_ = safest_near(gunnery.best_x(home_x), observation, fighter);
      goal_x_ += from_px(random_.between(-profile_.position_error, profile_.position_error));
    }
    reversed_ticks_ = fighter.has(Power::reversed) ? reversed_ticks_ + 1 : 0;
    const int away =
        (goal_x_ - fighter.x) * (reversed_ticks_ > 3 * profile_.reaction_ticks ? -1 : 1);
    const int near_enough = speed_of(fighter, observation.tuning) / 2;
    const Target* target = gunnery.target_in_sights();
    if (profile_.plays_for_score && target != nullptr && target->is_alien() &&
        fighter.reload_ticks <= 1)
      streak_.add_shot(*target, gunnery.flight_ticks(*target));
    return {.left = away<-near_enough, .right = away> near_enough,
            .fire = profile_.always_fires || target != nullptr};
  }

  int safest_near(int wanted_x, const Observation& observation, const Fighter& fighter) const {
    const Danger danger(observation, fighter.x, profile_.reaction_ticks, profile_.horizon_ticks,
                        profile_.margin);
    const auto cost = [&](int x) {
      return std::pair(danger.of_flight(fighter.x, x, speed_of(fighter, observation.tuning)),
                       std::abs(x - wanted_x));
    };
    int best_x = wanted_x;
    for (const int away :
         {0, 3, -3, 9, -9, 15, -15, 24, -24, 36, -36, 54, -54, 84, -84, 130, -130}) {
      const int x = std::clamp(fighter.x + from_px(away), leftmost_fighter_x, rightmost_fighter_x);
      if (cost(x) < cost(best_x)) best_x = x;
    }
    return best_x;
  }

  BotProfile profile_;
  Random random_;
  Streak streak_;
  std::deque<Observation> observations_;
  int ticks_to_think_ = 0;
  int goal_x_ = 0;
  int reversed_ticks_ = 0;
};

}  // namespace

Pilot<Rules> make_bot(Skill skill, std::uint32_t seed) {
  const BotProfile profile = profile_of(skill);
  std::array<FighterBot, most_players> bots{{{profile, 2ULL * seed}, {profile, 2ULL * seed + 1}}};
  return [bots](const State& state) mutable {
    Input input;
    for (int player = 0; player < state.players(); ++player)
      input.of(player) = bots[player].play(state, player);
    return input;
  };
}

}  // namespace quartet::invaders
