#pragma once

#include "ui/menu.h"

namespace quartet {

/// The menu item that opens the settings: language, volumes and fullscreen.
MenuItem settings_item(Context& context);

}  // namespace quartet
