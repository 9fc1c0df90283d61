#include "games/invaders/rules/swarm.h"

#include <array>
#include <limits>

#include "games/invaders/rules/flights.h"

namespace quartet::invaders {
namespace {

constexpr int slowest_beat_ticks = 40;
constexpr int drop_slide_speed = from_px(1);
constexpr int side_slide_speed = from_px(2);

// The swarm's speed in percent: 100 when it is full. The speed rises slowly as aliens die, and
// sharply for the last few.
int pace_percent(const State& state) {
  const int total = full_strength(state);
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

bool is_at_home(const Alien& alien) {
  return alien.in_formation() || (alien.is_attacking() && alien.flight.ticks < 0);
}

void place_aliens(State& state) {
  for (Alien& alien : state.aliens) {
    if (is_at_home(alien)) alien.at = home_of(state, alien.slot);
  }
}

// The survivors fly back up, so that the next wave starts from the top too.
void regroup(State& state) {
  state.swarm.origin.y = from_px(swarm_top_y);
  state.swarm.drop_lag = 0;
  for (Alien& alien : state.aliens) {
    if (is_at_home(alien) || alien.flight.manoeuvre == Manoeuvre::rejoin)
      alien.flight = {Manoeuvre::rejoin, 0, alien.at};
  }
}

// How far the outermost aliens' places are past the edges, once they have stopped sliding.
struct Overhang {
  int left = 0;
  int right = 0;

  int correction() const { return std::max(0, left) - std::max(0, right); }
};

Overhang overhang_of(const State& state) {
  int first = std::numeric_limits<int>::max();
  int last = std::numeric_limits<int>::min();
  for (const Alien& alien : state.aliens) {
    const int x = home_of(state, alien.slot).x + state.swarm.side_lag;
    first = std::min(first, x);
    last = std::max(last, x);
  }
  return {from_px(left_edge + alien_size.width / 2) - first,
          last - from_px(right_edge - alien_size.width / 2)};
}

// Only the edge that the swarm is heading for turns it, so touching the edge behind it cannot make
// it drop twice.
void keep_between_edges(State& state) {
  Swarm& swarm = state.swarm;
  const Overhang overhang = overhang_of(state);
  swarm.origin.x += overhang.correction();
  if ((swarm.heading > 0 ? overhang.right : overhang.left) >= 0) {
    const int descent = from_px(state.plan().descent * state.players());
    swarm.heading = -swarm.heading;
    swarm.origin.y += descent;
    swarm.drop_lag += descent;
  }
}

// The wave takes the free places of its shape, except those so low that it would land at once.
void call_in_wave(State& state) {
  constexpr int lowest_y = from_px(landing_line - 80);
  constexpr int spacing_ticks = 4;
  const LevelPlan& plan = state.plan();
  const Wave& wave = plan.waves[state.swarm.waves++];
  std::array<int, 2> queues{};  // The aliens that wait to enter from the left, and from the right.
  for (int row = 0; row < std::ssize(plan.rows); ++row) {
    for (int column = 0; column < plan.columns; ++column) {
      const Point slot{column, row};
      const bool is_taken = std::ranges::count(state.aliens, slot, &Alien::slot) > 0;
      if (!wave.has(slot) || is_taken || home_of(state, slot).y > lowest_y) continue;
      const bool is_left = 2 * column < plan.columns;
      Alien alien{plan.rows[row], slot};
      start_entrance(alien, wave.entrance, is_left ? -1 : 1,
                     spacing_ticks * queues[is_left ? 0 : 1]++);
      state.aliens.push_back(alien);
    }
  }
  state.swarm.strength = static_cast<int>(state.aliens.size());
}

}  // namespace

Point home_of(const State& state, Point slot) {
  const Swarm& swarm = state.swarm;
  const Point in_grid{slot.x * swarm_pitch.width, slot.y * swarm_pitch.height};
  return swarm.origin + from_px(in_grid) - Point{swarm.side_lag, swarm.drop_lag} +
         sway_of(state.plan(), slot, swarm.sway_ticks);
}

int full_strength(const State& state) {
  const LevelPlan& plan = state.plan();
  return plan.waves.empty() ? plan.columns * static_cast<int>(plan.rows.size())
                            : std::max(1, state.swarm.strength);
}

void form_swarm(State& state) {
  constexpr int start_x = left_edge + 48;  // With room for any sway.
  state.swarm.origin = from_px({start_x, swarm_top_y});
  const LevelPlan& plan = state.plan();
  if (!plan.waves.empty()) {
    call_in_wave(state);
    return;
  }
  for (int row = 0; row < std::ssize(plan.rows); ++row) {
    for (int column = 0; column < plan.columns; ++column) {
      state.aliens.push_back({plan.rows[row], {column, row}});
    }
  }
  place_aliens(state);
}

void reinforce(State& state, Events& events) {
  constexpr int few_aliens = 10;
  Swarm& swarm = state.swarm;
  if (swarm.waves >= std::ssize(state.plan().waves) || std::ssize(state.aliens) > few_aliens)
    return;
  if (state.tuning.regroups) regroup(state);
  call_in_wave(state);
  if (state.aliens.empty()) return;
  events.push_back({Event::What::reinforced});
  // A thinned swarm marches further, so the newcomers' places may be off the field.
  const int shift = overhang_of(state).correction();
  swarm.origin.x += shift;
  swarm.side_lag += shift;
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
  swarm.side_lag -= std::clamp(swarm.side_lag, -side_slide_speed, side_slide_speed);
  keep_between_edges(state);
  place_aliens(state);
}

}  // namespace quartet::invaders
