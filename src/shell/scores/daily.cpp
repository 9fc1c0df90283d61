#include "shell/scores/daily.h"

#include <algorithm>
#include <string>

#include "shell/play/play_screen.h"
#include "store/replays.h"
#include "text/durations.h"

namespace quartet {

int today(const Host& host) { return static_cast<int>(host.now() / seconds_per_day); }

std::uint32_t seed_of_day(int day) {
  std::string digits = format_day(day);
  std::erase(digits, '-');
  return static_cast<std::uint32_t>(std::stoul(digits));
}

ScoreBoard daily_board(ScoreBoard board) {
  board.table.name = "daily";
  board.table.daily = true;
  board.title = Phrase("Daily challenge");
  return board;
}

std::unique_ptr<Screen> play_daily_challenge(Context& context, const Game& game, int day) {
  return game.play(context,
                   Run(must(game.start({.seed = seed_of_day(day)})), {Origin::daily, day}));
}

std::optional<Replay> best_replay_of_day(Storage& storage, const ScoreTable& table, int day) {
  const HighScores scores = table.load(storage).value_or(HighScores{});
  const auto best = std::ranges::find(scores, day, &HighScore::day);
  if (best == scores.end()) return std::nullopt;
  return load_replay(storage, table.replay_file(*best)).value_or(std::nullopt);
}

}  // namespace quartet
