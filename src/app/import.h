#pragma once

#include <ostream>

#include "app/arguments.h"
#include "app/commands.h"

namespace quartet {

/// `quartet import`. It goes on past a bad file, and ends with one line that sums up.
ExitStatus run_import(const Request& request, std::ostream& out, std::ostream& errors);

}  // namespace quartet
