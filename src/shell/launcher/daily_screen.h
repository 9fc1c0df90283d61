#pragma once

#include <memory>

#include "shell/common/frontend.h"

namespace quartet {

/// What `Shell::place` calls the daily screen.
inline constexpr std::string_view daily_place = "daily";

/// The day's four events, and how the player and their friends stand.
std::unique_ptr<Screen> make_daily_screen(Context& context, Frontends frontends);

/// The same, showing that day. Back then leads to today.
std::unique_ptr<Screen> make_screen_of_day(Context& context, Frontends frontends, int day);

}  // namespace quartet
