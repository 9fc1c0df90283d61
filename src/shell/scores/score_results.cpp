#include "shell/scores/score_results.h"

#include "shell/play/play_screen.h"
#include "shell/scores/daily.h"

namespace quartet {

ScoreBoard ScoreResults::board_for(const Run& run) const {
  ScoreBoard board = run.flags().origin == Origin::daily ? daily_board(board_) : board_;
  board.table.rules = run.simulation().version();
  return board;
}

void ScoreResults::record(Context& context, const Run& run, const Replay& replay) {
  record_.emplace(context, board_for(run), replay);
}

Go ScoreResults::show(Context& context, PlayScreen& screen) {
  const auto again = [&game = screen.game(), ended = screen.run()](Context& later) {
    const bool is_daily = ended.flags().origin == Origin::daily;
    return game.play(later, is_daily ? ended.again() : ended.again(fresh_seed(later.host)));
  };
  return record_ ? show_(context, screen, *record_, again) : Go{};
}

std::optional<Replay> ScoreResults::ghost_for(Context& context, const Run& run) const {
  if (run.flags().origin != Origin::daily) return std::nullopt;
  return best_replay_of_day(context.host.storage(), board_for(run).table, run.flags().day);
}

}  // namespace quartet
