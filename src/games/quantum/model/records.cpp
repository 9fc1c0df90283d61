#include "games/quantum/model/records.h"

#include "run/replay_cursor.h"
#include "run/simulation_of.h"
#include "store/replays.h"

namespace quartet::quantum {

ScoreBoard score_board(Mode mode) {
  if (mode == Mode::endless)
    return {{Rules::info, "scores-endless"}, Phrase("Endless"), 1, Phrase("Sector")};
  return {{Rules::info, "scores-campaign", Ranking::winners_by_time},
          Phrase("Campaign"),
          1,
          Phrase("Time")};
}

ScoreBoard trial_board(int number) {
  return {{Rules::info, fmt::format("trial-{}", number), Ranking::winners_by_time},
          Phrase("Trials"),
          1,
          Phrase("Time"),
          /*has_names=*/true,
          /*takes_losses=*/false};
}

std::optional<Medal> best_medal(Storage& storage, int number) {
  const ScoreTable table = trial_board(number).table;
  std::optional<Medal> best;
  for (int rules = 1; rules <= table.rules; ++rules) {
    const HighScores scores = table.under_rules(rules).load(storage).value_or(HighScores{});
    if (!scores.empty()) best = std::max(best, medal_for(scores.front().ticks, number, rules));
  }
  return best;
}

std::optional<Replay> trial_replay(Storage& storage, int number, const HighScore& entry) {
  return load_replay(storage, trial_board(number).table.replay_file(entry)).value_or(std::nullopt);
}

std::optional<Replay> best_trial_replay(Storage& storage, int number) {
  const HighScores scores = trial_board(number).table.load(storage).value_or(HighScores{});
  return scores.empty() ? std::nullopt : trial_replay(storage, number, scores.front());
}

std::vector<Ticks> splits_of(const std::optional<Replay>& replay) {
  if (!replay) return {};
  auto cursor = ReplayCursor::open(*replay, rule_sets_for<Rules>);
  if (!cursor) return {};
  while (cursor->step()) {
  }
  return as<Rules>(cursor->simulation()).state().splits;
}

}  // namespace quartet::quantum
