#pragma once

#include <memory>

#include "model/league.h"
#include "ui/screen.h"

namespace quartet {

/// The days that `other` has won against the player, and lost, as "3 · you 1".
std::string days_against(Context& context, const League& league, const Diary& other);

/// Lists every friend. It can remove one, and change the name that they know the player by.
std::unique_ptr<Screen> make_friends_screen(Context& context);

}  // namespace quartet
