#include "app/commands.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <filesystem>
#include <utility>

#include "app/arguments.h"
#include "app/codes.h"
#include "app/games.h"
#include "app/import.h"
#include "app/opening.h"
#include "app/sim.h"
#include "app/terminal.h"
#include "app/verify.h"
#include "games/supaplex/model/commands.h"
#include "games/supaplex/model/conversion.h"
#include "hosts/sdl/files.h"
#include "text/unicode.h"

namespace quartet {
namespace {

Result<> open_window(const Request& request, const Result<Opening>& opening) {
  if (!opening) return pass_on(opening);
  return run_on_desktop(request.desktop, all_frontends(), *opening);
}

std::int64_t date_now() { return std::clamp<std::int64_t>(std::time(nullptr), 0, last_date); }

Result<> watch_file(const Request& request) {
  const auto source = with_level_file(request.setup, request.files.front());
  if (!source) return pass_on(source);
  return open_window(request, prepare_watching(*source, date_now()));
}

ExitStatus solve(const Request& request, std::ostream& out, std::ostream& errors) {
  const std::string& name = request.files.front();
  const auto report = [&](std::string_view line) { show_progress(errors, line); };
  const auto solved =
      with_level_file(request.setup, name).and_then([&](const SetupOptions& source) {
        return supaplex::solve_level(source, std::chrono::seconds(request.solving_seconds), report);
      });
  report("");
  if (!solved) return complain(solved.error(), errors);
  if (const std::optional<std::string>& moves = *solved) {
    out << *moves << '\n';
    return ExitStatus::done;
  }
  errors << "quartet: " << printable(name) << ": none found\n";
  return ExitStatus::check_failed;
}

Result<supaplex::Conversion> conversion_for(const Request& request) {
  if (request.files.size() > 1 && request.setup.level)
    return fail("--level chooses from one input, and there are {}", request.files.size());
  std::vector<SetupOptions> sources;
  for (const std::string& name : request.files) {
    auto source = with_level_file(request.setup, name);
    if (!source) return pass_on(source);
    sources.push_back(std::move(*source));
  }
  return sources.size() > 1 ? supaplex::join_levels(sources, request.target)
                            : supaplex::convert_levels(sources.front(), request.target, date_now());
}

Result<> convert(const Request& request, std::ostream& errors) {
  const std::string& target = request.target;
  const auto is_target = [&](const std::string& input) {
    return !input.empty() && is_same_file(path_of(input), path_of(target));
  };
  if (std::ranges::any_of(request.files, is_target) || is_target(request.pack_path))
    return fail("{}: this would overwrite the file that is being read", target);
  const auto made = conversion_for(request);
  if (!made) return pass_on(made);
  if (std::error_code unknown;
      !request.force && std::filesystem::is_regular_file(path_of(target), unknown))
    return fail("{}: the file exists; add --force to replace it", target);
  if (auto written = write_unless_read_only(path_of(target), made->bytes); !written)
    return pass_on(written, target);
  if (!made->left_out.empty()) {
    errors << printable(fmt::format("quartet: {}: this format has no place for: {}", target,
                                    fmt::join(made->left_out, ", ")))
           << '\n';
  }
  return {};
}

// A file that does not exist yet becomes a new level.
Result<> edit(const Request& request) {
  std::optional<std::string> path;
  std::optional<TextFile> file;
  if (!request.files.empty()) path = request.files.front();
  if (std::error_code unknown; path && (std::filesystem::exists(path_of(*path), unknown) ||
                                        unknown || is_code_argument(*path))) {
    auto read = read_named_file(*path);
    if (!read) return pass_on(read);
    file = std::move(*read);
    // A level from a code is only a starting point: its file may hold a whole conversation.
    if (file->is_from_code) path.reset();
  }
  // Unsaved work remembers the path, and may be saved in a later launch from another folder.
  if (std::error_code unknown; path)
    path = text_of(std::filesystem::absolute(path_of(*path), unknown));
  return open_window(request, prepare_editing(file, path));
}

ExitStatus carry_out(const Request& request, std::ostream& out, std::ostream& errors) {
  Result<> result;
  switch (request.command) {
    case Request::Command::print: out << request.text; break;
    case Request::Command::play:
      result = open_window(request, prepare_opening({request.game, request.setup}));
      break;
    case Request::Command::watch: result = watch_file(request); break;
    case Request::Command::sim: result = run_sim(request, out); break;
    case Request::Command::edit: result = edit(request); break;
    case Request::Command::add_packs: return run_import(request, out, errors);
    case Request::Command::solve: return solve(request, out, errors);
    case Request::Command::convert: result = convert(request, errors); break;
    case Request::Command::share: result = run_share(request, out, errors); break;
    case Request::Command::verify: return run_verify(request, out, errors);
  }
  return result ? ExitStatus::done : complain(result.error(), errors);
}

}  // namespace

ExitStatus run_command(std::vector<std::string> arguments, std::ostream& out,
                       std::ostream& errors) {
  const auto request = parse_arguments(std::move(arguments));
  if (!request) return complain(request.error(), errors);
  const ExitStatus status = carry_out(*request, out, errors);
  if (!out.flush()) return complain({"standard output cannot be written"}, errors);
  return status;
}

}  // namespace quartet
