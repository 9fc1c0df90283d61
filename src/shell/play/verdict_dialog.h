#pragma once

#include <memory>

#include "shell/play/play_screen.h"

namespace quartet {

/// Says who has won the contest that has just ended on `play`, and offers to send the answer.
std::unique_ptr<Screen> make_verdict_dialog(Context& context, PlayScreen& play, const Rival& rival);

}  // namespace quartet
