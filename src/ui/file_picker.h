#pragma once

#include "ui/screen.h"

namespace quartet {

/// Lets the player choose one of their own files for the screen `taker`, which must be on top:
/// in a list of our own, or else in the system's picker.
Go pick_file(Context& context, Screen& taker);

/// Tells the player why a file of their choosing is of no use. It stays on the screen.
Go refuse_file(Context& context, const Error& error);

/// Gives a screen a file. One that it has no use for is played as a level, or shown as a replay.
Go hand_file(Context& context, Screen& taker, const Result<TextFile>& file);

}  // namespace quartet
