#pragma once

#include "ui/screen.h"

namespace quartet {

enum class Pick : std::uint8_t { file, files_or_folder };

/// Lets the player choose, and treats the choice as dropped on the screen that is now on top. Uses
/// our own file browser if the host can list folders, and the system's picker otherwise.
Go pick_file(Context& context, Pick what = Pick::file);

/// Shows a notice that says why the chosen file cannot be opened. The current screen stays open.
Go refuse_file(Context& context, const Error& error);

}  // namespace quartet
