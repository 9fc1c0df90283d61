#pragma once

#include <cstdint>
#include <functional>

#include "shell/game.h"
#include "shell/shell.h"

namespace quartet {

/// Fills a shell with its first screens.
using Opening = std::function<void(Shell&)>;

/// A command always starts a new run. A link continues the run that it started, if that is
/// unfinished, as the page may just have been reloaded.
enum class Opener : std::uint8_t { command_line, link };

/// The launcher; over it `game`, if that is not null; and with any setup option, its play. The
/// screens on the way are opened too, so that leaving goes back through them.
Result<Opening> prepare_opening(const Game* game, const SetupOptions& setup,
                                Opener opener = Opener::command_line);

/// The launcher, and over it the viewer with the source's file, which is a replay or a classic
/// demo. A demo is given `date`.
Result<Opening> prepare_watching(const SetupOptions& source, std::int64_t date);

/// The level editor, over the screens that lead to it. See `LevelTools::edit`.
Result<Opening> prepare_editing(const std::optional<TextFile>& file,
                                const std::optional<std::string>& path);

/// Reads the value of `--rules`: a number, or "latest".
Result<int> parse_rules_option(std::string_view text);

/// Refuses an option that the game would ignore, as it is probably a mistake.
Result<> check_options_suit(const Game& game, const SetupOptions& setup,
                            const PilotOptions& pilot = {});

}  // namespace quartet
