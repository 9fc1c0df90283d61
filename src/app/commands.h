#pragma once

#include <cstdint>
#include <ostream>
#include <string>
#include <vector>

namespace quartet {

enum class ExitStatus : std::uint8_t { done = 0, check_failed = 1, bad_input = 2 };

/// Does what the command line asks. Results go to `out`; an error is one line on `errors`.
ExitStatus run_command(std::vector<std::string> arguments, std::ostream& out, std::ostream& errors);

}  // namespace quartet
