#pragma once

#include <cstdint>
#include <functional>

#include "model/game.h"
#include "shell/shell.h"

namespace quartet {

/// Opens a shell's first screens, over its launcher.
using Opening = std::function<void(Shell&)>;

/// Checks the options now, so that a mistake is reported before any window opens.
Result<Opening> prepare_opening(const Destination& destination);

/// The viewer, with the source's file, which is a replay or a classic
/// demo. A demo is given `date`.
Result<Opening> prepare_watching(const SetupOptions& source, std::int64_t date);

/// The level editor, over the screens that lead to it. See `supaplex::way_to_editor`.
Result<Opening> prepare_editing(const std::optional<TextFile>& file,
                                const std::optional<std::string>& path);

/// Reads the value of `--rules`: a number, or "latest".
Result<int> parse_rules_option(std::string_view text);

/// Refuses an option that the game would ignore, as it is probably a mistake.
Result<> check_options_suit(const Game& game, const SetupOptions& setup,
                            const PilotOptions& pilot = {});

}  // namespace quartet
