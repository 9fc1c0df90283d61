#pragma once

#include <memory>

#include "shell/play/play_screen.h"

namespace quartet {

/// Ends a daily event in any game: its stars, and how the player's friends did.
std::unique_ptr<Screen> make_event_result(Context& context, PlayScreen& play);

}  // namespace quartet
