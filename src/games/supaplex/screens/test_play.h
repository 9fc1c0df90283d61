#pragma once

#include <memory>

#include "games/supaplex/editor/draft.h"
#include "ui/screen.h"

namespace quartet::supaplex {

inline constexpr Action test_action{"test"};

Binding test_binding();

/// Plays the draft. The key that opened it closes it, and a win does too, with the play stored as
/// the draft's solution.
std::unique_ptr<Screen> make_test_play(Context& context, Draft& draft);

}  // namespace quartet::supaplex
