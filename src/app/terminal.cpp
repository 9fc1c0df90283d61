#include "app/terminal.h"

#include <chrono>
#include <iostream>
#include <mutex>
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
  static std::mutex mutex;  // `verify` checks files on several threads.
  const std::scoped_lock lock(mutex);
  // With spaces, as an older console of Windows would print an escape sequence as it is.
  const std::string blank(std::exchange(shown_length, line.size()), ' ');
  errors << fmt::format("\r{}\r{}", blank, line) << std::flush;
}

void check_with_progress(std::string_view name, const std::function<bool()>& step,
                         const std::function<std::int64_t()>& percent_done,
                         std::string_view doing) {
  using Clock = std::chrono::steady_clock;
  constexpr int steps_between_looks = 256;  // Reading the clock takes as long as a tick may.
  auto next_report = Clock::now() + std::chrono::seconds(1);
  bool has_reported = false;
  for (std::int64_t steps = 1; step(); ++steps) {
    if (steps % steps_between_looks != 0 || Clock::now() < next_report) continue;
    next_report = Clock::now() + std::chrono::milliseconds(250);
    has_reported = true;
    show_progress(std::cerr, fmt::format("{} {}: {}% (Ctrl+C stops)", doing, name, percent_done()));
  }
  if (has_reported) show_progress(std::cerr, "");
}

}  // namespace quartet
