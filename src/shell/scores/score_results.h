#pragma once

#include <functional>
#include <optional>
#include <utility>

#include "shell/play/run_results.h"
#include "shell/scores/new_record.h"

namespace quartet {

/// The results of a game that is played for a place in a table.
class ScoreResults : public RunResults {
 public:
  /// Opens the game's end screen. `again` makes the play screen of the next run.
  using Show = std::function<Go(Context&, const Screen& play, const NewRecord&, ScreenMaker again)>;

  /// A run enters `board`'s table for its own version of the rules, or the daily one.
  ScoreResults(ScoreBoard board, Show show) : board_(std::move(board)), show_(std::move(show)) {}

  void record(Context& context, const Run& run, const Replay& replay) override;
  Go show(Context& context, PlayScreen& screen) override;
  /// In a daily challenge, the day's best run.
  std::optional<Replay> ghost_for(Context& context, const Run& run) const override;

 private:
  ScoreBoard board_for(const Run& run) const;

  ScoreBoard board_;
  Show show_;
  std::optional<NewRecord> record_;
};

}  // namespace quartet
