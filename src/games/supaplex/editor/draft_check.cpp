#include "games/supaplex/editor/draft_check.h"

#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/editor/solution_remark.h"

namespace quartet::supaplex {
namespace {

// The titles are left out, as they may be huge.
Outlook outlook_at_start(const Level& level) {
  const Level bare{.setup = {.needed = level.setup.needed, .rows = level.setup.rows},
                   .classic = level.classic};
  return scene_of(*start_level(bare)).outlook;
}

}  // namespace

// A file may come with any solution, and an undo may bring that one back.
void DraftCheck::work(Context& context) {
  if (checked_ != draft_.level()) {
    checked_ = draft_.level();
    solution_ = SolutionCheck(checked_);
    outlook_ = outlook_at_start(checked_);
  }
  context.work_for(solution_check_time, [this] { return solution_.work(); });
  if (solution_.status() != SolutionStatus::fails) return;
  draft_.set_aside_broken_solution();
  if (draft_.level().solution.empty()) work(context);
}

Diagnosis DraftCheck::diagnosis() const {
  return {checked_ == draft_.level() ? outlook_ : outlook_at_start(draft_.level()),
          solution_.status()};
}

}  // namespace quartet::supaplex
