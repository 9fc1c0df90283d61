#include <benchmark/benchmark.h>

#include <array>

#include "app/games.h"
#include "app/headless_run.h"
#include "games/supaplex/rules/rules.h"
#include "percentiles.h"

namespace quartet {
namespace {

// Walled bays of 12 by 12 cells. In each, six pairs of scissors never stop, under a heap of stones
// that pours down among boards.
std::vector<std::string> busy_map(Size size) {
  constexpr std::array<std::string_view, 12> bay{
      "#OOOOOOOOOOO", "#O*OO*OO*OOO", "#OOOOOOOOOOO", "#::.:::.:::.",
      "#...C...C...", "#...........", "#...........", "############",
      "#>.:.4.:.>.:", "#..:...:...:", "#v.:.8.:.<.:", "############"};
  std::vector<std::string> rows(size.height);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) rows[y] += bay[y % bay.size()][x % bay.size()];
  }
  rows.back().back() = '@';
  return rows;
}

// The arguments are the width, the height and the seconds. The stones fall for the first five.
void supaplex_rules(benchmark::State& bench) {
  const auto ticks = bench.range(2) * ticks_per_second;
  const auto start = supaplex::Rules::start(
      {.rows = busy_map({static_cast<int>(bench.range(0)), static_cast<int>(bench.range(1))})});
  supaplex::Events events;
  while (bench.KeepRunningBatch(ticks)) {
    supaplex::State state = start;
    for (int tick = 0; tick < ticks; ++tick) {
      events.clear();
      supaplex::Rules::step(state, {}, events);
    }
  }
  bench.SetItemsProcessed(bench.iterations());
}
BENCHMARK(supaplex_rules)->Args({60, 24, 60})->Args({120, 120, 60})->Args({60, 24, 5});

// The scene is recorded first, so that no bot's thinking is timed.
void tick_and_draw(benchmark::State& bench, const char* id, const SetupOptions& setup,
                   const PilotOptions& pilot, Ticks ticks) {
  const Game& game = *must(find_game(all_games(), id));
  auto recorded = must(HeadlessRun::start(game, setup, pilot, {.inputs = true}));
  for (Ticks tick = 0; tick < ticks; ++tick) {
    if (!recorded.step()) recorded.idle();
  }
  const Translator tr(languages.front());
  Canvas canvas(LeastSize().wide);
  const Painter painter{.canvas = canvas, .tr = tr, .effect_options = {true, true}};
  Mixer mixer;
  Percentiles frames;
  recorded.draw(painter);  // A warm-up, since art is unpacked on first use.
  while (bench.KeepRunning()) {
    ReplayCursor cursor(recorded.run(), 0);
    const auto view = frontend_of(all_frontends(), game).make_view(cursor.simulation());
    while (cursor.position() < cursor.length()) {
      frames.time([&] {
        cursor.step();
        view->react(cursor.simulation(), mixer);
        view->tick();
        view->draw(painter, painter.stage, cursor.simulation(), 1);
      });
    }
  }
  frames.report(bench);
}

SetupOptions on_file(const std::vector<std::string>& rows) {
  std::string text;
  for (const std::string& row : rows) text += row + '\n';
  return {.level_file = TextFile{"scene", text}};
}

const PilotOptions expert{.bot = Skill::expert};
BENCHMARK_CAPTURE(tick_and_draw, supaplex_avalanches, "supaplex", on_file(busy_map({37, 25})), {},
                  300)
    ->Iterations(8);
BENCHMARK_CAPTURE(tick_and_draw, quantum_last_sector, "quantum", {.level = 5}, expert, 3000)
    ->Iterations(1);
BENCHMARK_CAPTURE(tick_and_draw, invaders_two_on_level_8, "invaders", {.level = 8, .players = 2},
                  expert, 1500)
    ->Iterations(2);
BENCHMARK_CAPTURE(tick_and_draw, invaders_boss, "invaders", {.level = 9, .players = 2}, expert,
                  3000)
    ->Iterations(1);
BENCHMARK_CAPTURE(tick_and_draw, bricks_200_balls, "bricks", {.level = 30}, expert, 3000)
    ->Iterations(1);

}  // namespace
}  // namespace quartet
