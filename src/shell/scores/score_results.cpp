#include "shell/scores/score_results.h"

#include "shell/play/play_screen.h"
#include "shell/scores/daily.h"

namespace quartet {
namespace {

ScoreBoard board_for(const Replay& replay, const ScoreBoard& usual) {
  ScoreBoard board = replay.flags.origin == Origin::daily ? daily_board(usual) : usual;
  board.table.rules = replay.rules;
  return board;
}

}  // namespace

ScoreResults::ScoreResults(const ScoreBoard& board, const EndedRun& ended, Show show_end_screen)
    : record_(std::make_shared<NewRecord>(board_for(ended.replay, board), ended.replay, ended.id)),
      show_(show_end_screen) {}

Go ScoreResults::show(Context& context, PlayScreen& screen) {
  const auto again = [&game = screen.game(), ended = screen.run()](Context& later) {
    return game.play(later, next_attempt(later.host, game, ended, fresh_seed(later.host)));
  };
  return show_(context, screen, record_, {screen.run().flags().began_as_practice(), again});
}

}  // namespace quartet
