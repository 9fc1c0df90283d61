#pragma once

#include <ostream>
#include <string_view>

#include "app/commands.h"
#include "core/result.h"

namespace quartet {

/// Prints the error as one line.
ExitStatus complain(const Error& error, std::ostream& errors);

/// Replaces the line of progress, if `errors` is a terminal. An empty `line` erases it.
void show_progress(std::ostream& errors, std::string_view line);

}  // namespace quartet
