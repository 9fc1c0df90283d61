#pragma once

#include <functional>
#include <memory>

#include "run/diary.h"
#include "ui/screen.h"

namespace quartet {

/// The stars of past days. It opens at `day`, and closes after calling `choose`.
std::unique_ptr<Screen> make_calendar(Context& context, Diary diary, int day,
                                      std::function<void(int day)> choose);

}  // namespace quartet
