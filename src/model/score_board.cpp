#include "model/score_board.h"

#include <algorithm>
#include <optional>

#include "text/durations.h"

namespace quartet {
namespace {

std::optional<std::string> best_under(Profile& profile, const std::vector<ScoreBoard>& boards,
                                      int rules) {
  std::optional<std::int64_t> best;
  for (const ScoreBoard& board : boards) {
    const ScoreTable table = board.table.under_rules(rules);
    for (const HighScore& entry : profile.or_report(table.load(profile.host.storage()))) {
      if (entry.won && table.ranking == Ranking::winners_by_time) return result_of(entry, table);
      best = std::max(best.value_or(0), entry.score);
    }
  }
  return best ? std::optional(std::to_string(*best)) : std::nullopt;
}

}  // namespace

ScoreBoard daily_board(ScoreBoard board) {
  board.table.name = "daily";
  board.table.daily = true;
  board.title = Phrase("Daily challenge");
  return board;
}

std::string result_of(const HighScore& entry, const ScoreTable& table) {
  return entry.won && table.ranking == Ranking::winners_by_time
             ? format_duration(entry.ticks, table.tick_rate)
             : std::to_string(entry.score);
}

std::string best_result_on(const std::vector<ScoreBoard>& boards, Profile& profile,
                           const Translator& tr) {
  const int newest = boards.front().table.rules;
  for (int rules = newest; rules > 0; --rules) {
    if (const auto best = best_under(profile, boards, rules))
      return rules == newest ? tr(Phrase("Best: {0}"), *best)
                             : tr(Phrase("Rules {0}"), rules) + ": " + *best;
  }
  return tr(Phrase("Best: {0}"), 0);
}

std::int64_t best_in_tables(Storage& storage, const std::vector<ScoreBoard>& boards,
                            std::int64_t (*measure)(const HighScore&)) {
  std::int64_t best = 0;
  for (const ScoreBoard& board : boards) {
    for (int rules = 1; rules <= board.table.rules; ++rules) {
      for (const HighScore& entry :
           board.table.under_rules(rules).load(storage).value_or(HighScores{}))
        best = std::max(best, measure(entry));
    }
  }
  return best;
}

}  // namespace quartet
