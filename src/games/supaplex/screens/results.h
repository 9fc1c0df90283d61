#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "games/supaplex/files/progress.h"
#include "games/supaplex/rules/rules.h"
#include "run/run.h"
#include "ui/screen.h"

namespace quartet::supaplex {

/// A run that has just ended, and the screen that played it.
struct Attempt {
  const Screen& screen;
  const Run<Rules>& run;
  std::function<void()> restart;
  std::function<Go()> rewind;
};

/// Shows the time, and offers the next level or, after the last one, the ending.
std::unique_ptr<Screen> make_win_dialog(Context& context, const Attempt& attempt,
                                        const Progress& before);

/// Offers to try again, rewind, load or leave.
std::unique_ptr<Screen> make_loss_dialog(Context& context, const Attempt& attempt);

}  // namespace quartet::supaplex
