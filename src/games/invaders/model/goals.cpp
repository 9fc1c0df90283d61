#include "games/invaders/model/goals.h"

#include <algorithm>
#include <array>

#include "games/invaders/model/records.h"
#include "games/invaders/rules/scoring.h"
#include "model/score_board.h"
#include "run/simulation_of.h"

namespace quartet::invaders {
namespace {

const State& battle_in(const Simulation& simulation) { return as<Rules>(simulation).state(); }

std::int64_t best_fighter(const Simulation& simulation, int (*measure)(const Fighter&)) {
  return measure(*std::ranges::max_element(battle_in(simulation).fighters, {}, measure));
}

std::int64_t level_reached(const Simulation& simulation) { return battle_in(simulation).level; }
std::int64_t level_on_record(Storage& storage) {
  return best_in_tables(storage, score_boards(Mode::normal),
                        [](const HighScore& entry) -> std::int64_t { return entry.level; });
}

template <Mode Which>
std::int64_t wins_on_record(Storage& storage) {
  return best_in_tables(storage, score_boards(Which),
                        [](const HighScore& entry) -> std::int64_t { return entry.won ? 1 : 0; });
}
std::int64_t wins(const Simulation& simulation) {
  return battle_in(simulation).outcome == Outcome::won ? 1 : 0;
}
bool is_hard(const Simulation& simulation) {
  return as<Rules>(simulation).setup().mode == Mode::hard;
}

std::int64_t points_scored(const Simulation& simulation) { return simulation.status().score; }

std::int64_t fours_in_a_row(const Simulation& simulation) {
  return best_fighter(simulation, [](const Fighter& fighter) { return fighter.chain.fours; });
}
std::int64_t multiplier_reached(const Simulation& simulation) {
  if (!battle_in(simulation).tuning.has_chains) return 0;
  return best_fighter(simulation,
                      [](const Fighter& fighter) { return multiplier_of(fighter.chain); });
}
std::int64_t columns_cleared(const Simulation& simulation) {
  return best_fighter(simulation,
                      [](const Fighter& fighter) { return fighter.tally.columns.count; });
}
std::int64_t divers_shot(const Simulation& simulation) {
  return best_fighter(simulation,
                      [](const Fighter& fighter) { return fighter.tally.divers.count; });
}
std::int64_t parts_broken(const Simulation& simulation) {
  const State& state = battle_in(simulation);
  if (!state.facing_boss()) return 0;
  return std::ranges::count_if(state.boss.parts, [](int health) { return health <= 0; });
}

constexpr std::array<Goal, 9> invaders_goals{{
    {"level", Phrase("Past Mars"), Phrase("Reach level {0}"), 4, level_reached, level_on_record},
    {"win", Phrase("Earth is safe"), Phrase("Destroy the carrier"), 1, wins,
     wins_on_record<Mode::normal>},
    {"score", Phrase("Ace"), Phrase("Score {0} in one game"), 300'000, points_scored},
    {"fours", Phrase("Collector"), Phrase("Shoot four of a kind {0} times in a row"), 3,
     fours_in_a_row},
    {"columns", Phrase("Lumberjack"), Phrase("Clear {0} columns in one level"), 3, columns_cleared},
    {"divers", Phrase("Interceptor"), Phrase("Shoot {0} divers in one level"), 8, divers_shot},
    {"chain", Phrase("Unbroken"), Phrase("Raise the multiplier to ×{0}"), top_multiplier,
     multiplier_reached},
    {"parts", Phrase("Piece by piece"), Phrase("Shoot all {0} parts off the carrier"), 4,
     parts_broken},
    {"hard", Phrase("Veteran"), Phrase("Win in the hard mode"), 1, wins, wins_on_record<Mode::hard>,
     is_hard},
}};

}  // namespace

Goals all_goals() { return invaders_goals; }

}  // namespace quartet::invaders
