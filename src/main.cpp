#include <csignal>
#include <exception>
#include <iostream>

#include "app/commands.h"

int main(int argc, char** argv) {
#ifdef SIGXFSZ
  // A write past the system's limit on a file's size then fails like any other.
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
#endif
  try {
    return static_cast<int>(quartet::run_command({argv + 1, argv + argc}, std::cout, std::cerr));
  } catch (const std::exception& error) {
    std::cerr << "quartet: internal error: " << error.what() << '\n';
    return static_cast<int>(quartet::ExitStatus::bad_input);
  }
}
