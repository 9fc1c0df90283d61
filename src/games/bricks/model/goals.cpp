#include "games/bricks/model/goals.h"

#include <algorithm>
#include <array>

#include "games/bricks/model/game.h"
#include "games/bricks/rules/designs.h"
#include "games/bricks/rules/rules.h"
#include "model/daily.h"
#include "model/score_board.h"
#include "store/diaries.h"

namespace quartet::bricks {
namespace {

const State& field_in(const Simulation& simulation) { return as<Rules>(simulation).state(); }

std::int64_t level_of_entry(const HighScore& entry) { return entry.level; }

std::int64_t level_reached(const Simulation& simulation) { return field_in(simulation).level; }
std::int64_t level_on_record(Storage& storage) {
  return best_in_tables(storage, {score_board()}, level_of_entry);
}

// Rules 1 has no pictures, and stops getting harder at level 9, so its late levels prove little.
std::int64_t picture_reached(const Simulation& simulation) {
  return field_in(simulation).tuning.has_pictures ? level_reached(simulation) : 0;
}

std::int64_t pictures_seen(const Simulation& simulation) {
  const State& state = field_in(simulation);
  return state.tuning.has_pictures ? std::max(0, pictures_dealt(state.level, state.tuning)) : 0;
}

std::int64_t balls_in_hand(const Simulation& simulation) { return field_in(simulation).balls; }
std::int64_t hits_in_shot(const Simulation& simulation) { return field_in(simulation).shot.hits; }
std::int64_t hits_with_first_balls(const Simulation& simulation) {
  return field_in(simulation).shot.size <= first_balls ? hits_in_shot(simulation) : 0;
}

// The last block falls while its shot is still in the air, and each earlier shot sank the level.
std::int64_t clears_quickly(const Simulation& simulation) {
  constexpr int most_shots = 3;
  const State& state = field_in(simulation);
  return state.tuning.has_pictures && state.sunk_rows < most_shots && lowest_row(state.blocks) < 0
             ? 1
             : 0;
}

std::int64_t breaks_in_last_row(const Simulation& simulation) {
  return std::ranges::count_if(as<Rules>(simulation).events(), [](const Event& event) {
    return event.what == Event::What::broken && event.at.y == rows - 2;
  });
}

std::int64_t days_played(Storage& storage) {
  const ScoreTable table = daily_board(score_board()).table;
  std::vector<int> days;
  for (int rules = 1; rules <= table.rules; ++rules) {
    for (const HighScore& entry : table.under_rules(rules).load(storage).value_or(HighScores{}))
      days.push_back(entry.day());
  }
  const Diary diary = load_own_diary(storage).value_or(Diary{});
  for (const DailyTry& played : diary.tries) days.push_back(played.day);
  std::ranges::sort(days);
  return std::ranges::unique(days).begin() - days.begin();
}

constexpr std::array<Goal, 9> bricks_goals{{
    {"level", Phrase("Warmed up"), Phrase("Reach level {0}"), 6, level_reached, level_on_record},
    {"gallery", Phrase("The whole gallery"), Phrase("See all {0} pictures in one game"),
     picture_count, pictures_seen},
    {"master", Phrase("Wall breaker"), Phrase("Reach level {0}"), 35, picture_reached},
    {"balls", Phrase("Full cannon"), Phrase("Load {0} balls"), most_balls, balls_in_hand},
    {"opening", Phrase("The way in"), Phrase("Make {0} hits with five balls"), 150,
     hits_with_first_balls},
    {"hits", Phrase("Avalanche"), Phrase("Make {0} hits with one shot"), 5000, hits_in_shot},
    {"quick", Phrase("Short work"), Phrase("Clear a level in three shots"), 1, clears_quickly},
    {"rescue", Phrase("Last stand"), Phrase("Break a block one row from the end"), 1,
     breaks_in_last_row},
    {"daily", Phrase("Regular"), Phrase("Play the daily quartet on {0} days"), 3, nullptr,
     days_played},
}};

}  // namespace

Goals all_goals() { return bricks_goals; }

}  // namespace quartet::bricks
