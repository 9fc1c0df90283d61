#pragma once

#include "ui/screen.h"

namespace quartet {

/// Lets the player choose a file for the screen `receiver`, which must be on top. Uses our own file
/// browser if the host can list folders, and the system's picker otherwise. With `is_wanted`, our
/// browser also offers to take every such file of a folder; `receiver` must then stay open for
/// them.
Go pick_file(Context& context, Screen& receiver, bool (*is_wanted)(const TextFile&) = nullptr);

/// Shows a notice that says why the chosen file cannot be opened. The current screen stays open.
Go refuse_file(Context& context, const Error& error);

}  // namespace quartet
