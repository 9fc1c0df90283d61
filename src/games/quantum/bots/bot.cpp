#include "games/quantum/bots/bot.h"

#include <algorithm>
#include <cstdlib>
#include <deque>

#include "games/quantum/bots/planner.h"
#include "games/quantum/rules/daring.h"
#include "games/quantum/rules/ship.h"
#include "run/rules.h"

namespace quartet::quantum {
namespace {

constexpr int crash_cost = 3000;

class RaceBot {
 public:
  RaceBot(const BotProfile& profile, std::uint32_t seed)
      : profile_(profile), random_(~seed), delayed_inputs_(profile.reaction_ticks) {}

  Input operator()(const State& state) {
    extra_speed_ = ground_speed(world_of(state), state) - state.ship.speed;
    if (--ticks_to_think_ <= 0 || state.slow_ticks == slow_motion_ticks) think(state);
    const int lack = wanted_speed_ == 0 ? 0 : wanted_speed_ - state.ship.speed;
    delayed_inputs_.push_back({.faster = lack > 2 || wants_boost(state),
                               .slower = lack < -2,
                               .pointing = true,
                               .course = course_from(state.ship)});
    const Input input = delayed_inputs_.front();
    delayed_inputs_.pop_front();
    return input;
  }

 private:
  void think(const State& state) {
    ticks_to_think_ = profile_.thinking_ticks;
    wobble_ = random_.between(-profile_.wobble, profile_.wobble);
    map_.look(state);
    const int jump_x = distance_to_jump(state, state.ship.speed);
    plan_x_ = state.ship.x;
    plan_ = plan_course(state, profile_.planning_distance / waypoint_pitch, [&](Point place) {
      const bool jumps_here =
          profile_.avoids_risky_jumps && std::abs(place.x - jump_x) <= waypoint_pitch;
      return cost_of_place(state, place) +
             (jumps_here ? map_.risk_at(place, state.position_spread()) * crash_cost / 200 : 0);
    });
    wanted_speed_ = profile_.cruise_speed;
    if (profile_.avoids_risky_jumps && profile_.brakes_for_jumps &&
        jump_x < ClearanceMap::ahead - state.position_spread())
      wanted_speed_ = safest_speed(state);
  }

  // A boost near the limit of the burst would only crowd out what daring pays for free.
  bool wants_boost(const State& state) {
    constexpr int worthwhile = 30;  // px/s
    const int room = burst_limits[state.uncertainty] - state.ship.burst;
    const int gain = std::min(room, affordable_boost(state));
    const bool may = profile_.boosts && wanted_speed_ == top_speed &&
                     extra_speed_ >= state.ship.burst && !map_.barrier();
    is_boosting_ = may && gain >= (is_boosting_ ? 4 : worthwhile);
    return is_boosting_;
  }

  // Slightly less than speed times time, because the route winds.
  int distance_to_jump(const State& state, int speed) const {
    return (speed + extra_speed_) * state.ticks_to_jump * 94 / (100 * ticks_per_second);
  }

  int cost_of_place(const State& state, Point place) const {
    const int clearance =
        std::min(map_.clearance_at(place), map_.clearance_at(place - Point{waypoint_pitch / 2, 0}));
    int cost = profile_.is_daring ? cost_of_daring(place, clearance) : cost_of_caution(clearance);
    cost += cost_of_barrier(state, place);
    for (const Bonus& bonus : map_.bonuses()) {
      const int worth = worth_of(bonus.bonus_kind, state);
      if (within(place, bonus.at, worth > 0 ? bonus_radius + 2 : 3 * bonus_radius)) cost -= worth;
    }
    return cost;
  }

  static int cost_of_caution(int clearance) {
    constexpr int comfortable = 26;
    const int squeeze = std::max(0, comfortable - clearance);
    return 2 * squeeze * squeeze + (clearance < ship_reach ? crash_cost : 0);
  }

  int cost_of_daring(Point place, int clearance) const {
    constexpr int comfortable = 15;
    constexpr int least = 10;
    const int squeeze = std::max(0, comfortable - clearance);
    const auto is_taken = [&](Point mote) { return within(place, mote, mote_reach - 4); };
    return 4 * squeeze * squeeze + (clearance < least ? crash_cost : 0) -
           (clearance < graze_reach - 2 ? 14 : 0) -
           (std::ranges::any_of(map_.motes(), is_taken) ? 40 : 0);
  }

  // To wait at a barrier for the jump is quicker than the way round, if the wait is short.
  int cost_of_barrier(const State& state, Point place) const {
    constexpr int longest_wait_ticks = 2 * ticks_per_second;
    const std::optional<Rect>& barrier = map_.barrier();
    if (!barrier || barrier->width > 0 || place.x <= barrier->x ||
        place.x > barrier->x + waypoint_pitch)
      return 0;
    const int arrival = (barrier->x - state.position_spread()) * ticks_per_second /
                        (state.ship.speed + extra_speed_);
    const int wait = state.ticks_to_jump - arrival;
    const bool tunnels = profile_.is_daring && wait > 0 && wait < longest_wait_ticks;
    const bool crosses =
        place.y > barrier->y - ship_reach && place.y < barrier->bottom() + ship_reach;
    return crosses == tunnels ? 0 : crash_cost / 2;
  }

  int worth_of(BonusKind bonus_kind, const State& state) const {
    if (bonus_kind == BonusKind::life) return 900;
    if (bonus_kind == BonusKind::fuel || !profile_.wanted_uncertainty) return 250;
    const int lack = *profile_.wanted_uncertainty - state.uncertainty;
    const bool helps = bonus_kind == BonusKind::sharp_speed ? lack > 0 : lack < 0;
    return helps ? 400 : -400;
  }

  // The speed that puts the ship at a clear point of the plan when it next jumps, within the fuel
  // that is left.
  int safest_speed(const State& state) const {
    const int speed = state.ship.speed;
    const int most_change = std::min(state.fuel, 2 * state.ticks_to_jump);
    const auto cost = [&](int change) {
      const int x = distance_to_jump(state, speed + change * 3 / 4);
      const int y = plan_[std::min<std::size_t>(x / waypoint_pitch, plan_.size() - 1)];
      return 12 * map_.risk_at({x, y}, state.position_spread()) + std::abs(change);
    };
    int best = 0;
    for (int change = -120; change <= 120; change += 12) {
      const bool possible =
          std::abs(change) <= most_change && speed + change >= least_speed &&
          speed + change <= top_speed &&
          distance_to_jump(state, speed + change) < ClearanceMap::ahead - state.position_spread();
      if (possible && cost(change) < cost(best)) best = change;
    }
    return speed + best;
  }

  // Aims at a point further along the plan, far enough ahead to allow for the reaction time.
  Angle course_from(const Ship& ship) const {
    const int lookahead =
        26 + (ship.speed + extra_speed_) * profile_.reaction_ticks / ticks_per_second * 3 / 2;
    const int x = std::clamp(to_px(static_cast<int>(ship.x - plan_x_)) + lookahead, 0,
                             (static_cast<int>(plan_.size()) - 1) * waypoint_pitch - 1);
    const int before = plan_[x / waypoint_pitch];
    const int y =
        before + (plan_[x / waypoint_pitch + 1] - before) * (x % waypoint_pitch) / waypoint_pitch;
    return angle_of({from_px(lookahead), from_px(y) - ship.y}) + wobble_;
  }

  BotProfile profile_;
  Random random_;
  std::deque<Input> delayed_inputs_;
  ClearanceMap map_;
  std::vector<int> plan_;
  std::int64_t plan_x_ = 0;
  int ticks_to_think_ = 0;
  int wanted_speed_ = 0;
  int extra_speed_ = 0;  // What a burst, a tailwind or a mire adds to the ship's own.
  Angle wobble_ = 0;
  bool is_boosting_ = false;
};

}  // namespace

BotProfile profile_of(Skill skill) {
  if (skill == Skill::novice)
    return {.reaction_ticks = 13,
            .thinking_ticks = 18,
            .planning_distance = 220,
            .wobble = 11 * degree};
  const bool dares = skill == Skill::expert;
  return {.thinking_ticks = 6,
          .planning_distance = ClearanceMap::ahead,
          .avoids_risky_jumps = true,
          .cruise_speed = top_speed,
          .wanted_uncertainty = dares ? 3 : 1,
          .brakes_for_jumps = !dares,
          .is_daring = dares,
          .boosts = true};
}

Pilot<Rules> make_bot(const BotProfile& profile, std::uint32_t seed) {
  return RaceBot(profile, seed);
}

}  // namespace quartet::quantum
