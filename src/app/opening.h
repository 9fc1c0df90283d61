#pragma once

#include <functional>

#include "shell/game.h"
#include "shell/shell.h"

namespace quartet {

/// Fills a shell with its first screens.
using Opening = std::function<void(Shell&)>;

/// The launcher; over it `game`, if that is not null; and with any setup option, its play. The
/// screens on the way are opened too, so that leaving goes back through them.
Result<Opening> prepare_opening(const Game* game, const SetupOptions& setup);

/// The launcher, and over it the viewer with this replay.
Result<Opening> prepare_watching(const TextFile& file);

/// An option that the game would ignore is more likely a mistake than not.
Result<> check_options_suit(const Game& game, const SetupOptions& setup,
                            const PilotOptions& pilot = {});

}  // namespace quartet
