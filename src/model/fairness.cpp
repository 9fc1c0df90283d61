#include "model/fairness.h"

#include <utility>

#include "text/durations.h"

namespace quartet {
namespace {

bool is_custom(const Simulation& simulation) { return simulation.status().level == 0; }

bool can_be_ranked(const Simulation& start, RunFlags flags, const Game& game) {
  return (event_of(start) != nullptr || !is_custom(start)) && game.is_standard(start, flags);
}

// Before the daily events, a daily challenge was the ordinary game, with the date as its seed: such
// as 20261225.
SimulationPtr former_daily_start(const Game& game, int day, int rules) {
  std::string digits = format_day(day);
  std::erase(digits, '-');
  return must(game.start({.seed = static_cast<std::uint32_t>(std::stoul(digits)), .rules = rules}));
}

}  // namespace

bool matches_deal(const Game& game, const Simulation& start, SimulationPtr dealt, RunFlags flags) {
  if (flags.origin == Origin::daily) dealt = former_daily_start(game, flags.day, start.version());
  if (start.hash() != dealt->hash()) return false;
  // A run that skips levels must say that it is practice. A custom level's name says so already.
  return flags.began_as_practice() || is_custom(start) ||
         !game.run_of(std::move(dealt)).flags().began_as_practice();
}

bool is_altered(const Replay& replay, const Game& game) {
  const auto start = start_of(replay, game.rule_sets);
  return start && !game.is_standard(**start, replay.flags);
}

bool is_altered(const Run& run, const Game& game) {
  return !game.is_standard(*run.start(), run.flags());
}

bool is_ranked(const Replay& replay, const Game& game) {
  if (!replay.flags.sets_record() || is_event(replay)) return false;
  const auto start = start_of(replay, game.rule_sets);
  return start && can_be_ranked(**start, replay.flags, game);
}

Run unranked_if_altered(Run run, const Game& game) {
  if (!run.flags().began_as_practice() && !can_be_ranked(*run.start(), run.flags(), game))
    run.flags().origin = Origin::practice;
  return run;
}

}  // namespace quartet
