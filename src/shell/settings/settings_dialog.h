#pragma once

#include "ui/menu.h"

namespace quartet {

/// The menu item that opens the settings.
MenuItem settings_item(Context& context);

}  // namespace quartet
