#pragma once

#include <cstdint>
#include <functional>
#include <ostream>
#include <string_view>

#include "app/commands.h"
#include "core/result.h"

namespace quartet {

/// Prints the error as one line.
ExitStatus complain(const Error& error, std::ostream& errors);

/// Replaces the line of progress, if `errors` is a terminal. An empty `line` erases it.
void show_progress(std::ostream& errors, std::string_view line);

/// Calls `step` until it returns false. Once that has taken a second, a terminal shows the
/// progress.
void check_with_progress(std::string_view name, const std::function<bool()>& step,
                         const std::function<std::int64_t()>& percent_done,
                         std::string_view doing = "Checking");

}  // namespace quartet
