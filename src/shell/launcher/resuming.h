#pragma once

#include <memory>
#include <vector>

#include "shell/play/play_screen.h"
#include "store/autosaves.h"

namespace quartet {

/// The game's unfinished runs, newest first. Any that cannot be read is reported. A run that had
/// ended when its window was closed or killed gets its record now, and is left out.
std::vector<Autosave> autosaves_of(Context& context, const Game& game);

/// Those of them that began as `run` does: on the same level, in the same mode, and ranked or not.
/// The seed counts only if `same_seed` is set.
std::vector<Autosave> autosaves_like(Context& context, const Game& game, const Run& run,
                                     bool same_seed);

/// The screen that continues the run. After a failure it reports the error and returns null.
std::unique_ptr<PlayScreen> resume(Context& context, const Game& game, const Autosave& saved);

/// Moves the run to the recent replays.
void give_up(Context& context, const Game& game, const Autosave& saved);

}  // namespace quartet
