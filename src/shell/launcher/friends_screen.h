#pragma once

#include <memory>

#include "model/league.h"
#include "ui/screen.h"

namespace quartet {

/// The days won against `other` and lost to them, as "3:1".
std::string days_against(Context& context, const League& league, const Diary& other);

/// Lists every friend, and can remove one.
std::unique_ptr<Screen> make_friends_screen(Context& context);

}  // namespace quartet
