#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "ui/menu.h"

namespace quartet {

/// Offers resume, the run's `own_items`, controls, settings and leave, over the screen `game`. The
/// `remark`, which may be empty, says what kind of run it is.
std::unique_ptr<Screen> make_pause_menu(Context& context, const Screen& game,
                                        const std::string& remark,
                                        const std::vector<MenuItem>& own_items,
                                        std::function<Go()> leave);

}  // namespace quartet
