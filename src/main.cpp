#include <exception>
#include <iostream>
#include <sstream>

#include "app/commands.h"
#include "hosts/sdl/desktop.h"
#include "hosts/sdl/os.h"

int main(int argc, char** argv) {
  const quartet::os::Process process;
  std::ostringstream unprinted;
  std::ostream& errors = process.can_print() ? std::cerr : unprinted;
  auto status = quartet::ExitStatus::bad_input;
  try {
    status = quartet::run_command({argv + 1, argv + argc}, std::cout, errors);
  } catch (const std::exception& error) {
    errors << "quartet: internal error: " << error.what() << '\n';
  }
  if (!unprinted.view().empty()) quartet::show_error_box(unprinted.str());
  return static_cast<int>(status);
}
