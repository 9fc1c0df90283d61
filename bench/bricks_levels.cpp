// Measures the levels of Bricks with its bots.
//
//   bricks_levels par           how far each picture sinks at each weight
//   bricks_levels rates TRIES SEEDS LEVEL...   how often a bot that tries so many angles clears a
//   level

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "games/bricks/bots/bot.h"
#include "games/bricks/rules/designs.h"
#include "run/simulation_of.h"

namespace quartet::bricks {
namespace {

struct Attempt {
  bool is_cleared = false;
  int sunk = 0;  // The most rows that the lowest block got below its start.
};

Attempt attempt(State state, const Pilot<Rules>& bot) {
  const int level = state.level;
  const int first_row = lowest_row(state.blocks);
  int deepest_row = first_row;
  for (Events events; state.level == level && state.outcome == Outcome::playing; events.clear()) {
    deepest_row = std::max(deepest_row, lowest_row(state.blocks));
    Rules::step(state, bot(state).value_or(Input{}), events);
  }
  const bool is_cleared = state.level > level;
  return {is_cleared, deepest_row - first_row + (is_cleared ? 0 : 1)};
}

void report_par() {
  constexpr int level = 20;
  constexpr std::uint32_t seeds = 3;
  for (const Picture& picture : pictures) {
    fmt::print("{}:", picture.name);
    for (int weight = 0; weight < weight_count; ++weight) {
      std::vector<int> sunk;
      for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
        State state = Rules::start(with_version<Rules>({seed, level}));
        state.blocks = design_of(seed, level, picture, {weight, /*spare_rows=*/2}).blocks;
        sunk.push_back(attempt(state, make_bot(Skill::expert, seed)).sunk);
      }
      fmt::print("  {} ({})", picture.par[weight], fmt::join(sunk, " "));
    }
    fmt::print("\n");
  }
}

void report_rate(int tries, std::uint32_t seeds, int level) {
  std::vector<std::string_view> lost;
  for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
    const State state = Rules::start(with_version<Rules>({seed, level}));
    if (!attempt(state, make_searching_bot(tries, seed)).is_cleared)
      lost.push_back(pictures[picture_of(seed, level)].name);
  }
  fmt::print("Level {}: cleared {} of {}; lost: {}\n", level, seeds - lost.size(), seeds,
             fmt::join(lost, ", "));
}

}  // namespace
}  // namespace quartet::bricks

int main(int count, char** words) try {
  using namespace quartet::bricks;
  const std::vector<std::string> arguments(words + 1, words + count);
  if (arguments.at(0) == "par") {
    report_par();
    return 0;
  }
  for (const std::string& level : std::span(arguments).subspan(3))
    report_rate(std::stoi(arguments.at(1)), static_cast<std::uint32_t>(std::stoi(arguments.at(2))),
                std::stoi(level));
  return 0;
} catch (const std::exception&) {
  std::puts("usage: bricks_levels par | rates TRIES SEEDS LEVEL...");
  return 2;
}
