// Measures the levels of Bricks with its bots, and with scripts of beginners. docs/balance.md has
// the commands and their results.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <vector>

#include "games/bricks/bots/bot.h"
#include "games/bricks/players.h"
#include "games/bricks/rules/designs.h"

namespace quartet::bricks {
namespace {

// For each weight: the picture's sinking and par, each with what the expert makes of it.
void report_pictures(std::uint32_t seeds) {
  constexpr std::array levels{11, 20, 33};  // One from the middle of each weight.
  for (const Picture& picture : pictures) {
    fmt::print("{}:", picture.name);
    for (int weight = 0; weight < weight_count; ++weight) {
      const int level = levels[weight];
      std::vector<int> sunk;
      std::vector<std::string> shots;
      for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
        State start = start_of_level(seed, level);
        start.blocks = design_of(seed, level, picture, demand_of(level, start.tuning)).blocks;
        int deepest = 0;
        const State end = play_to_level(
            level + 1, start, make_bot(Skill::expert, seed),
            [&](const State& state) { deepest = std::max(deepest, lowest_row(state.blocks)); });
        sunk.push_back(deepest - lowest_row(start.blocks));
        shots.push_back(end.level > level ? std::to_string(end.shots) : "lost");
      }
      fmt::print("  sinks {} ({}), par {} ({})", picture.sinking[weight], fmt::join(sunk, " "),
                 picture.par[weight], fmt::join(shots, " "));
    }
    fmt::print("\n");
  }
}

void report_rate(int tries, std::uint32_t seeds, int level) {
  std::vector<std::string_view> lost;
  int within_par = 0;
  for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
    const State end =
        play_to_level(level + 1, start_of_level(seed, level), make_searching_bot(tries, seed));
    if (end.level == level) {
      lost.push_back(picture_of(seed, level, end.tuning).name);
    } else if (end.shots <= par_of(seed, level, end.tuning)) {
      ++within_par;
    }
  }
  fmt::print("Level {}: cleared {} of {}, {} within par; lost: {}\n", level, seeds - lost.size(),
             seeds, within_par, fmt::join(lost, ", "));
}

// How many games reach each of the levels 2 to 6.
void report_beginner(const std::string& name, std::uint32_t seeds, const auto& player_for) {
  constexpr int bronze_level = 6;
  std::array<int, bronze_level - 1> reached{};
  for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
    const State end = play_to_level(bronze_level, start_of_level(seed), player_for(seed));
    for (int level = 2; level <= end.level; ++level) ++reached[level - 2];
  }
  fmt::print("{:>8}: {:3}\n", name, fmt::join(reached, " "));
}

void report_beginners(std::uint32_t seeds) {
  fmt::print("Of {} games, those that reach levels 2 to 6\n", seeds);
  report_beginner("straight", seeds, straight_aimer);
  report_beginner("novice", seeds,
                  [](std::uint32_t seed) { return make_bot(Skill::novice, seed); });
  for (Angle aim = least_aim; aim <= most_aim; aim += degree)
    report_beginner(std::to_string(aim / degree), seeds,
                    [aim](std::uint32_t) { return fixed_aimer(aim); });
}

// The expert's whole games: where they end, and how long their shots last.
void report_games(std::uint32_t seeds) {
  constexpr int furthest = 60;
  std::vector<int> levels;
  std::vector<int> shot_ticks;
  for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
    const auto time_shots = [&](const State& state) {
      if (state.shot.age_ticks == 1) shot_ticks.push_back(0);
      if (state.shot.size > 0) shot_ticks.back() = state.shot.age_ticks + 1;
    };
    levels.push_back(
        play_to_level(furthest, start_of_level(seed), make_bot(Skill::expert, seed), time_shots)
            .level);
  }
  std::ranges::sort(levels);
  std::ranges::sort(shot_ticks);
  fmt::print("Ends on levels {}\n95% of shots end within {:.1f} s\n", fmt::join(levels, " "),
             static_cast<double>(shot_ticks.at(shot_ticks.size() * 95 / 100)) / ticks_per_second);
}

}  // namespace
}  // namespace quartet::bricks

int main(int count, char** words) try {
  using namespace quartet::bricks;
  const std::vector<std::string> arguments(words + 1, words + count);
  const std::string& report = arguments.at(0);
  const auto seeds = static_cast<std::uint32_t>(std::stoi(arguments.at(1)));
  if (report == "pictures") {
    report_pictures(seeds);
  } else if (report == "beginners") {
    report_beginners(seeds);
  } else if (report == "games") {
    report_games(seeds);
  } else {
    const int tries = std::stoi(arguments.at(2));
    for (const std::string& level : std::span(arguments).subspan(3))
      report_rate(tries, seeds, std::stoi(level));
  }
  return 0;
} catch (const std::exception&) {
  std::puts("usage: bricks_levels pictures|beginners|games SEEDS, or rates SEEDS TRIES LEVEL...");
  return 2;
}
