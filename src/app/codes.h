#pragma once

#include <ostream>
#include <string>
#include <string_view>

#include "app/arguments.h"

// Share codes on the command line.

namespace quartet {

/// Whether an argument is a code or a link, and not the name of a file.
bool is_code_argument(const std::string& argument);

/// The level file or the replay that the code in `text` holds. The replay makes the code's claim,
/// so verifying it checks that.
Result<TextFile> file_in_code(const std::string& name, std::string_view text);

/// `quartet share`.
Result<> run_share(const Request& request, std::ostream& out, std::ostream& errors);

}  // namespace quartet
