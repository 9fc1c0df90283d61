#pragma once

#include <ostream>

#include "app/arguments.h"
#include "app/commands.h"

namespace quartet {

/// Checks files and folders on all cores, and prints the results in order. It goes on past a bad
/// file, and ends with the worst status.
ExitStatus run_verify(const Request& request, std::ostream& out, std::ostream& errors);

}  // namespace quartet
