// replay_bench [HOURS]: measures the file size, load time, seek time and memory of a long replay of
// each game.

#include <fmt/format.h>

#include <cstdlib>
#include <ctime>
#include <exception>
#include <functional>

#include "app/games.h"
#include "games/bricks/bots/bot.h"
#include "games/invaders/bots/bot.h"
#include "games/invaders/rules/rules.h"
#include "games/quantum/bots/bot.h"
#include "games/supaplex/files/campaign.h"
#include "games/supaplex/rules/rules.h"
#include "store/replays.h"

namespace quartet {
namespace {

// Measures CPU time, so that other programs do not affect the result.
double milliseconds_of(const auto& work) {
  const std::clock_t start = std::clock();
  work();
  return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

// No bot survives for hours, so after each loss this rewinds and tries again with a new seed for
// the bot, as a player would. It plays rules 1, as later ones get harder until they beat anyone.
template <GameRules R>
Run long_run(const typename R::Setup& setup, Ticks length,
             const std::function<Pilot<R>(std::uint32_t)>& make_pilot) {
  Run run(start<R>(setup, /*version=*/1));
  InputSource pilot = inputs_from<R>(make_pilot(0));
  Ticks last_end = 0;
  Ticks retreat = 0;
  for (std::uint32_t attempt = 1; run.status().ticks < length;) {
    run.step(pilot(run.simulation()).value_or(no_input));
    if (!run.over()) continue;
    while (run.index()) {
    }
    const Ticks end = run.status().ticks;
    retreat = end > last_end + 30 ? 90 : retreat + 30;
    last_end = std::max(last_end, end);
    run.rewind_to(std::max<Ticks>(0, end - retreat));
    pilot = inputs_from<R>(make_pilot(attempt++));
  }
  return run;
}

void measure(const Run& run) {
  const std::string file = print_replay(run.replay(0));
  std::vector<ReplayCursor> opened;
  const double open_ms = milliseconds_of(
      [&] { opened.push_back(must(open_replay(all_games(), must(parse_replay({"", file}))))); });
  ReplayCursor& cursor = opened.front();
  const double index_ms = milliseconds_of([&] {
    while (cursor.index()) {
    }
  });
  Random random;
  double seek_ms = 0;
  for (int seek = 0; seek < 500; ++seek)
    seek_ms = std::max(seek_ms, milliseconds_of([&] {
                         cursor.seek(random.below(static_cast<int>(cursor.length())));
                       }));
  fmt::print(
      "{:9} level {:4}  {:5} KB  opens in {:5.1f} ms  indexed in {:5.2f} s  slowest seek {:5.1f} "
      "ms  history {:4.1f} MB  {}\n",
      cursor.replay().game, run.status().level, file.size() / 1000, open_ms, index_ms / 1000,
      seek_ms, static_cast<double>(cursor.history().bytes() + file.size()) / 1e6,
      cursor.mismatch() ? "NOT TRUE" : "true");
  static_cast<void>(std::fflush(stdout));
}

// Wanders about the largest level, choosing a new input five times a second.
Pilot<supaplex::Rules> wanderer(std::uint32_t seed) {
  return [random = Random(seed), input = supaplex::Input{}](const supaplex::State& state) mutable {
    if (state.tick % 12 == 0) input = input_of<supaplex::Input>(random.below(8), 1);
    // Eats nothing after the first minute, or the hero would soon be buried for good.
    const bool is_free = state.grid.is_empty(next_to(state.hero, input.direction));
    if (state.tick > 3600 && !is_free) return supaplex::Input{};
    return input;
  };
}

// A game that is played to win ends in minutes. To make it last, neither player fires at the boss.
Pilot<invaders::Rules> pacifist(std::uint32_t seed) {
  return [bot = invaders::make_bot(Skill::expert, seed)](const invaders::State& state) {
    invaders::Input input = bot(state).value_or(invaders::Input{});
    if (state.facing_boss()) input.first.fire = input.second.fire = false;
    return input;
  };
}

// The expert bot needs a minute of CPU time to play an hour, so longer runs use cheaper pilots.
// This pilot circles near the start line, and moves the stick on nearly every tick.
Pilot<quantum::Rules> loiterer(std::uint32_t seed) {
  return
      [home = from_px(Point{60, 150 + static_cast<int>(seed % 60)})](const quantum::State& state) {
        const Angle course = angle_of(home - state.ship.in_chunk(0));
        return quantum::Input{.slower = true, .pointing = true, .course = course / degree * degree};
      };
}

// The careful bot at a modest speed, which can last an hour.
Pilot<quantum::Rules> cruiser(std::uint32_t seed) {
  quantum::BotProfile profile = quantum::profile_of(Skill::careful);
  profile.cruise_speed = 210;  // px/s
  return quantum::make_bot(profile, seed);
}

// The expert bot, but it waits half a minute between shots to save CPU time.
Pilot<bricks::Rules> dawdler(std::uint32_t seed) {
  return [bot = bricks::make_bot(Skill::expert, seed),
          rested = 0](const bricks::State& state) mutable -> std::optional<bricks::Input> {
    rested = state.can_shoot() ? rested + 1 : 0;
    return rested > 30 * ticks_per_second ? bot(state) : bricks::Input{};
  };
}

void measure_all(Ticks length) {
  const bool is_long = length > ticks_per_hour;
  measure(long_run<quantum::Rules>({1, quantum::Mode::endless}, length, [&](std::uint32_t seed) {
    return is_long ? loiterer(seed) : cruiser(seed);
  }));
  measure(long_run<bricks::Rules>({}, length, [&](std::uint32_t seed) {
    return is_long ? dawdler(seed) : bricks::make_bot(Skill::expert, seed);
  }));
  measure(long_run<supaplex::Rules>(supaplex::campaign().back().setup, length, wanderer));
  measure(long_run<invaders::Rules>(invaders::standard_setup(1, 2), length, pacifist));
}

}  // namespace
}  // namespace quartet

int main(int count, char** arguments) try {
  const double hours = count > 1 ? std::strtod(arguments[1], nullptr) : 1;
  quartet::measure_all(static_cast<quartet::Ticks>(hours * quartet::ticks_per_hour));
  return 0;
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
