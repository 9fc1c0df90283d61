#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "shell/common/frontend.h"
#include "ui/menu.h"

namespace quartet {

/// Whose run it is, if not the player's.
struct Credit {
  std::optional<std::string> author;   ///< The run is shared under this name.
  std::vector<std::string> signature;  ///< The lines that a demo is signed with.
};

/// Plays a replay, with pause, single steps, speeds and a timeline, and verifies it meanwhile.
/// With `play_from` the viewer rewinds a run in play instead: it starts at the end, going
/// backwards, and calls `play_from` with the tick that the player chooses.
std::unique_ptr<Screen> make_viewer(Context& context, const Frontend& frontend, ReplayCursor cursor,
                                    std::function<Go(Ticks)> play_from = {}, Credit credit = {});

const Bindings& viewer_bindings();

/// The word and the colour for how a run ended.
std::pair<Phrase, Color> ending_of(Outcome outcome, Phrase unfinished);

/// Opens the viewer, or says why not.
Go watch(Context& context, const Frontend& frontend, Replay replay, Credit credit = {});
/// Watches the replay in one of the player's files.
Go watch_stored(Context& context, const Frontend& frontend, const std::string& file);
MenuItem watch_item(Context& context, const Frontend& frontend, Replay replay);

}  // namespace quartet
