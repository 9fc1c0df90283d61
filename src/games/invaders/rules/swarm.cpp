#include "games/invaders/rules/swarm.h"

#include <cstdlib>
#include <utility>

#include "games/invaders/rules/shots.h"

namespace quartet::invaders {
namespace {

constexpr int slowest_beat_ticks = 40;
constexpr int drop_slide_speed = from_px(1);

// The swarm's speed in percent: 100 when it is full. The speed rises slowly as aliens die, and
// sharply for the last few.
int pace_percent(const State& state) {
  const int total = state.plan().columns * static_cast<int>(state.plan().rows.size());
  const int living = static_cast<int>(state.aliens.size());
  const int pace = 100 + 130 * (total - living) / total + 500 / (living + 2) - 500 / (total + 2);
  const auto slows = [](const Fighter& fighter) { return fighter.has(Power::slow_swarm); };
  return std::ranges::any_of(state.fighters, slows) ? pace / 3 : pace;
}

int beat_ticks(const State& state) { return slowest_beat_ticks * 100 / pace_percent(state); }

// An alien's offset from its place in the grid, which depends on the level's `March` pattern.
Point sway_of(const LevelPlan& plan, Point slot, int ticks) {
  const Angle phase = ticks * (full_turn / sway_period_ticks);
  switch (plan.march) {
    case March::wave: return {0, sine(2 * phase - slot.x * 36 * degree, from_px(8))};
    case March::weave: return {sine(2 * phase, from_px(slot.y % 2 == 0 ? 12 : -12)), 0};
    case March::breathe: {
      const int swell = sine(phase, subpixels);
      return {swell * 2 * (2 * slot.x - plan.columns + 1), swell * 2 * slot.y};
    }
    default: return {};
  }
}

void place_aliens(State& state) {
  const Swarm& swarm = state.swarm;
  for (Alien& alien : state.aliens) {
    const Point in_grid{alien.slot.x * swarm_pitch.width, alien.slot.y * swarm_pitch.height};
    alien.at = swarm.origin + from_px(in_grid) - Point{0, swarm.drop_lag} +
               sway_of(state.plan(), alien.slot, swarm.sway_ticks);
  }
}

// Only the edge that the swarm is heading for turns it, so touching the edge behind it cannot make
// it drop twice.
void keep_between_edges(State& state) {
  Swarm& swarm = state.swarm;
  const auto [first, last] =
      std::ranges::minmax(state.aliens, {}, [](const Alien& alien) { return alien.at.x; });
  const int past_left = from_px(left_edge + alien_size.width / 2) - first.at.x;
  const int past_right = last.at.x - from_px(right_edge - alien_size.width / 2);
  swarm.origin.x += std::max(0, past_left) - std::max(0, past_right);
  if ((swarm.heading > 0 ? past_right : past_left) >= 0) {
    const int descent = from_px(state.plan().descent * state.players());
    swarm.heading = -swarm.heading;
    swarm.origin.y += descent;
    swarm.drop_lag += descent;
  }
  place_aliens(state);
}

Alien& choose_shooter(State& state) {
  if (state.random.chance(50)) {
    return state.aliens[state.random.below(static_cast<int>(state.aliens.size()))];
  }
  const int target_x = state.fighters[state.random.below(state.players())].x;
  return *std::ranges::min_element(state.aliens, {}, [&](const Alien& alien) {
    return std::pair(-alien.slot.y, std::abs(alien.at.x - target_x));
  });
}

}  // namespace

void form_swarm(State& state) {
  constexpr int start_x = left_edge + 48;  // With room for any sway.
  state.swarm.origin = from_px({start_x, swarm_top_y});
  const LevelPlan& plan = state.plan();
  for (int row = 0; row < std::ssize(plan.rows); ++row) {
    for (int column = 0; column < plan.columns; ++column) {
      state.aliens.push_back({plan.rows[row], {column, row}});
    }
  }
  place_aliens(state);
}

int swarm_velocity(const State& state) {
  return state.swarm.heading * state.plan().speed * pace_percent(state) / 100;
}

void march(State& state, Events& events) {
  Swarm& swarm = state.swarm;
  const bool on_beat = swarm.ticks_to_beat == 0;
  if (on_beat) {
    swarm.ticks_to_beat = beat_ticks(state);
    swarm.beats = (swarm.beats + 1) % 4;
    events.push_back({Event::What::beat});
  }
  --swarm.ticks_to_beat;

  if (state.plan().march != March::step) {
    swarm.origin.x += swarm_velocity(state);
  } else if (on_beat) {
    swarm.origin.x += swarm_velocity(state) * beat_ticks(state);
  }
  swarm.sway_ticks = (swarm.sway_ticks + 1) % sway_period_ticks;
  swarm.drop_lag = std::max(0, swarm.drop_lag - drop_slide_speed);
  place_aliens(state);
  keep_between_edges(state);
}

void let_aliens_fire(State& state, int mean_ticks, Events& events) {
  for (Alien& alien : state.aliens) {
    if (alien.charge_ticks == 0) continue;
    if (--alien.charge_ticks > 0) continue;
    const Point muzzle = alien.at + from_px({0, alien_size.height / 2});
    state.shots.push_back(shot_of(alien.species, muzzle, state.random));
    events.push_back(
        {.what = Event::What::alien_fired, .at = to_px(muzzle), .species = alien.species});
  }
  if (state.aliens.empty()) return;
  if (--state.swarm.ticks_to_fire > 0) return;
  state.swarm.ticks_to_fire = state.random.between(mean_ticks / 2, mean_ticks * 3 / 2);
  Alien& shooter = choose_shooter(state);
  if (shooter.charge_ticks == 0) shooter.charge_ticks = charge_ticks;
}

}  // namespace quartet::invaders
