#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "shell/shell.h"

namespace quartet {

struct DesktopOptions {
  Overrides overrides;
  std::optional<Size> window_size;  ///< For this launch only, in place of the stored size.
  std::optional<std::filesystem::path> data_folder;
};

/// Opens a window, lets `open_screens` fill the shell, and runs it until the player quits.
Result<> run_on_desktop(const DesktopOptions& options, Frontends frontends,
                        const std::function<void(Shell&)>& open_screens);

/// Shows an error that cannot be printed. Returns when the player has closed the box.
void show_error_box(const std::string& message);

}  // namespace quartet
