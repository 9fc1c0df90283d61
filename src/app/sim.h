#pragma once

#include <ostream>

#include "app/arguments.h"

namespace quartet {

/// `quartet sim`: runs a game as fast as it can, and prints its summary as a line of JSON.
Result<> run_sim(const Request& request, std::ostream& out);

}  // namespace quartet
