#pragma once

#include <memory>

#include "games/supaplex/editor/draft.h"
#include "ui/screen.h"

namespace quartet::supaplex {

/// Plays the draft. The key that opened it closes it, and a win does too, with the play stored as
/// the draft's solution.
std::unique_ptr<Screen> make_test_play(Context& context, Draft& draft);
/// Plays the draft with the hero in that cell. The draft stays as it is, even after a win.
std::unique_ptr<Screen> make_test_play_from(Context& context, const Draft& draft, Point start);

}  // namespace quartet::supaplex
