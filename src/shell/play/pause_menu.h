#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "ui/menu.h"

namespace quartet {

/// Offers resume, the run's `own_items`, controls, settings and leave, over the screen `game`. A
/// practice run is marked as such.
std::unique_ptr<Screen> make_pause_menu(Context& context, const Screen& game, bool is_practice,
                                        const std::vector<MenuItem>& own_items,
                                        std::function<Go()> leave);

}  // namespace quartet
