#include "app/terminal.h"

#include <iostream>
#include <string>
#include <utility>

#include "hosts/sdl/os.h"
#include "text/unicode.h"

namespace quartet {

ExitStatus complain(const Error& error, std::ostream& errors) {
  errors << "quartet: " << printable(error.message) << '\n';
  return ExitStatus::bad_input;
}

void show_progress(std::ostream& errors, std::string_view line) {
  static const bool is_terminal = os::standard_error_is_terminal();
  static std::size_t shown_length = 0;
  if (!is_terminal || &errors != &std::cerr) return;
  // With spaces, as an older console of Windows would print an escape sequence as it is.
  const std::string blank(std::exchange(shown_length, line.size()), ' ');
  errors << fmt::format("\r{}\r{}", blank, line) << std::flush;
}

}  // namespace quartet
