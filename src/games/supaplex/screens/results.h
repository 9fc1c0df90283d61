#pragma once

#include "shell/play/play_screen.h"

namespace quartet::supaplex {

/// Opens the dialog for a win or a loss.
Go show_level_results(Context& context, PlayScreen& play);

}  // namespace quartet::supaplex
