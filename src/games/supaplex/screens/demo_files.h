#pragma once

// Watching a level's demo, and writing a run as one.

#include "games/supaplex/levels/level.h"
#include "run/replay_cursor.h"
#include "ui/screen.h"

namespace quartet::supaplex {

/// Plays the level's solution or demo in the replay viewer.
Go show_solution(Context& context, const Level& level);

/// Hands the player a classic run as a demo, and any other as a replay. The run must still have its
/// inputs. With no `signature`, a run that had help is signed as assisted.
void export_run_as_demo(Context& context, const Run& run, std::vector<std::string> signature = {});

/// The run of the whole replay, with the replay's own flags.
Run whole_run_of(ReplayCursor cursor);

}  // namespace quartet::supaplex
