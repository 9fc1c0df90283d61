#include "core/random.h"
#include "games/bricks/bots/bot.h"
#include "games/bricks/view/view.h"
#include "percentiles.h"
#include "run/simulation_of.h"

namespace quartet::bricks {
namespace {

State full_cannon(Random& random) {
  State state = Rules::start({static_cast<std::uint32_t>(random.below(1000)), 10});
  state.balls = most_balls;
  return state;
}

// Only ticks with at least nine tenths of the balls in the air are timed.
void tick_of_200_balls_at_top_speed(benchmark::State& bench) {
  Random random;
  Percentiles ticks;
  while (bench.KeepRunning()) {
    State state = full_cannon(random);
    Events events;
    Rules::step(state, Input::shoot_at(random.between(least_aim, most_aim)), events);
    state.shot.age_ticks = 60 * ticks_per_second;
    while (state.shot.size > 0) {
      events.clear();
      const auto tick = [&] { Rules::step(state, {}, events); };
      if (state.shot.balls.size() >= most_balls * 9 / 10) {
        ticks.time(tick);
      } else {
        tick();
      }
    }
  }
  ticks.report(bench);
}
BENCHMARK(tick_of_200_balls_at_top_speed)->Iterations(3000);

// The aim changes on every frame. The time includes drawing the whole screen.
void frame_with_a_200_ball_aim_line(benchmark::State& bench) {
  const Translator tr(languages.front());
  Canvas canvas(LeastSize().wide);
  Random random;
  Percentiles frames;
  View view;
  SimulationPtr simulation = start<Rules>({});
  while (bench.KeepRunning()) {
    const State state = full_cannon(random);
    if (!simulation->load_state(*shared_json(state, all_fields)))
      bench.SkipWithError("invalid state");
    frames.time([&] {
      view.aim(random.between(least_aim, most_aim), state);
      view.draw({canvas, tr}, canvas.bounds(), *simulation, 0);
    });
  }
  frames.report(bench);
}
BENCHMARK(frame_with_a_200_ball_aim_line)->Iterations(3000);

// Also reports how long the expert bot's shots last.
void tick_of_the_expert_thinking_and_playing(benchmark::State& bench) {
  Percentiles ticks;
  std::vector<int> lengths;
  for (std::uint32_t seed = 1; bench.KeepRunning(); ++seed) {
    State state = Rules::start(with_version<Rules>({seed}));
    const Pilot<Rules> bot = make_bot(Skill::expert, seed);
    while (state.outcome == Outcome::playing && state.level <= 30) {
      Events events;
      const int age = state.shot.age_ticks;
      ticks.time([&] { Rules::step(state, bot(state).value_or(Input{}), events); });
      if (age > 0 && state.shot.size == 0) lengths.push_back(age + 1);
    }
  }
  ticks.report(bench);
  std::ranges::sort(lengths);
  bench.counters["p95_shot_s"] =
      static_cast<double>(lengths[lengths.size() * 95 / 100]) / ticks_per_second;
}
BENCHMARK(tick_of_the_expert_thinking_and_playing)->Iterations(3);

}  // namespace
}  // namespace quartet::bricks
