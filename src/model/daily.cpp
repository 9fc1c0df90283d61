#include "model/daily.h"

#include <algorithm>
#include <string>

#include "store/replays.h"
#include "text/durations.h"

namespace quartet {
namespace {}  // namespace

int today(const Host& host) { return static_cast<int>(host.now() / seconds_per_day); }

// The seed is the date as a number, such as 20261225.
SimulationPtr daily_start(const Game& game, int day, int rules) {
  std::string digits = format_day(day);
  std::erase(digits, '-');
  const auto seed = static_cast<std::uint32_t>(std::stoul(digits));
  return must(game.start({.seed = seed, .rules = rules}));
}

Run daily_run(const Game& game, int day) {
  return Run(daily_start(game, day, latest_rules), {Origin::daily, day});
}

Run next_attempt(const Host& host, const Game& game, const Run& run,
                 std::optional<std::uint32_t> seed) {
  return run.flags().origin == Origin::daily ? daily_run(game, today(host)) : run.again(seed);
}

std::optional<Replay> best_replay_of_day(Storage& storage, const Game& game, const Run& run) {
  if (run.flags().origin != Origin::daily) return std::nullopt;
  const ScoreTable table =
      daily_board(game.boards.front()).table.under_rules(run.simulation().version());
  const HighScores scores = table.load(storage).value_or(HighScores{});
  const auto best = std::ranges::find(scores, run.flags().day, &HighScore::day);
  if (best == scores.end()) return std::nullopt;
  return load_replay(storage, table.replay_file(*best)).value_or(std::nullopt);
}

}  // namespace quartet
