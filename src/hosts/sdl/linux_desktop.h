#pragma once

#include <filesystem>

namespace quartet {

/// Whether the settings of GNOME, KDE or GTK under `config`, such as ~/.config, turn animations
/// off. It reads their files, as asking the desktop would need D-Bus and delay the start.
bool turns_animations_off(const std::filesystem::path& config);

}  // namespace quartet
