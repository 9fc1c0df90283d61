#pragma once

#include "games/supaplex/screens/level_screen.h"
#include "run/replay_cursor.h"

namespace quartet::supaplex {

/// Goes through the game's run frame by frame, with keys that the player chooses for each. Closing
/// the screen goes on in real time.
Go step_through(Context& context, LevelScreen& game);

/// Takes over the replay at the cursor, with the whole of it as the ghost and the plan, and steps
/// through that.
Go step_through(Context& context, ReplayCursor cursor);

const Bindings& frame_bindings();

}  // namespace quartet::supaplex
