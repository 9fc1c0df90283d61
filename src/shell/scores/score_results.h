#pragma once

#include <functional>
#include <memory>

#include "shell/play/run_results.h"
#include "shell/scores/new_record.h"

namespace quartet {

/// The menu item of an end screen that starts the next run.
struct PlayAgain {
  bool is_practice = false;
  ScreenMaker make_screen;

  Phrase label_or(Phrase usual) const { return is_practice ? Phrase("Practise again") : usual; }
};

/// The results of a game that is played for a place in a table.
class ScoreResults : public RunResults {
 public:
  /// Opens the game's end screen.
  using Show = Go (*)(Context&, const PlayScreen& play, const std::shared_ptr<NewRecord>&,
                      const PlayAgain&);

  /// The run enters `board`'s table for its own version of the rules, or the daily one.
  ScoreResults(const ScoreBoard& board, const EndedRun& ended, Show show_end_screen);

  Result<> store(Context& context) override { return record_->store(context); }
  Go show(Context& context, PlayScreen& screen) override;

 private:
  std::shared_ptr<NewRecord> record_;  // Shared with the end screen, and with a pending write.
  Show show_;
};

}  // namespace quartet
