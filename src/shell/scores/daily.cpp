#include "shell/scores/daily.h"

#include <algorithm>
#include <string>

#include "store/replays.h"
#include "text/durations.h"

namespace quartet {

int today(const Host& host) { return static_cast<int>(host.now() / seconds_per_day); }

std::uint32_t seed_of_day(int day) {
  std::string digits = format_day(day);
  std::erase(digits, '-');
  return static_cast<std::uint32_t>(std::stoul(digits));
}

ScoreBoard daily_board(const ScoreBoard& board) {
  return {board.table.daily_table(), Phrase("Daily challenge"), board.players, board.level_heading};
}

std::optional<Replay> best_replay_of_day(Storage& storage, const ScoreTable& table, int day) {
  const HighScores scores = table.load(storage).value_or(HighScores{});
  const auto best = std::ranges::find(scores, day, &HighScore::day);
  if (best == scores.end()) return std::nullopt;
  return load_replay(storage, table.replay_file(*best)).value_or(std::nullopt);
}

}  // namespace quartet
