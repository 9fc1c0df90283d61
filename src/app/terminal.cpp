#include "app/terminal.h"

#include <iostream>

#include "hosts/sdl/files.h"
#include "text/unicode.h"

namespace quartet {

ExitStatus complain(const Error& error, std::ostream& errors) {
  errors << "quartet: " << printable(error.message) << '\n';
  return ExitStatus::bad_input;
}

void show_progress(std::ostream& errors, std::string_view line) {
  static const bool is_terminal = standard_error_is_terminal();
  if (is_terminal && &errors == &std::cerr) errors << "\r\x1B[K" << line << std::flush;
}

}  // namespace quartet
