#pragma once

#include "games/supaplex/common/outlook.h"
#include "games/supaplex/editor/draft.h"
#include "games/supaplex/files/solution_check.h"
#include "ui/context.h"

namespace quartet::supaplex {

/// What is known of the draft from trying it.
struct Diagnosis {
  Outlook outlook = Outlook::open;
  SolutionStatus solution = SolutionStatus::absent;
};

/// Tries the draft again after each change, and sets aside a solution that an edit has broken.
class DraftCheck {
 public:
  explicit DraftCheck(Draft& draft) : draft_(draft) {}

  /// Takes a share of the frame. A long solution needs many calls.
  void work(Context& context);
  Diagnosis diagnosis() const;

 private:
  Draft& draft_;
  Level checked_;
  SolutionCheck solution_;
  Outlook outlook_{};  // For `checked_`.
};

}  // namespace quartet::supaplex
