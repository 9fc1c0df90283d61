#pragma once

#include <functional>
#include <memory>
#include <string>

#include "shell/replays/projector.h"

namespace quartet {

/// Plays a replay, with pause, single steps, speeds and a timeline, and checks it meanwhile.
std::unique_ptr<Screen> make_viewer(Context& context, std::unique_ptr<Projector> projector,
                                    bool fits_narrow);

/// The same controls over a run in play, which start out going backwards from its end.
std::unique_ptr<Screen> make_rewinder(Context& context, std::unique_ptr<Projector> projector,
                                      bool fits_narrow, std::function<Go(Ticks)> go_on_from);

const Bindings& viewer_bindings();

/// Opens the viewer, or says why not.
Go watch(Context& context, Replay replay);
/// The same, for one of the player's files.
Go watch_stored(Context& context, const std::string& file);

}  // namespace quartet
