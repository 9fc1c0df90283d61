#include "app/commands.h"

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <iostream>
#include <utility>

#include "app/arguments.h"
#include "app/games.h"
#include "app/opening.h"
#include "app/sim.h"
#include "hosts/sdl/files.h"
#include "store/replays.h"
#include "text/durations.h"
#include "text/unicode.h"

namespace quartet {
namespace {

ExitStatus complain(const Error& error, std::ostream& errors) {
  errors << "quartet: " << printable(error.message) << '\n';
  return ExitStatus::bad_input;
}

Result<> open_window(const Request& request, const Result<Opening>& opening) {
  if (!opening) return pass_on(opening);
  return run_on_desktop(request.desktop, all_games(), *opening);
}

Result<Verdict> verify_replay(const TextFile& file) {
  auto replay = parse_replay(file);
  if (!replay) return pass_on(replay);
  auto made = open_replay(all_games(), std::move(*replay));
  if (!made) return pass_on(made, file.name);
  ReplayCursor& cursor = *made;
  while (cursor.index()) {
  }
  if (const auto mismatch = cursor.mismatch()) {
    return Verdict{false, fmt::format("first wrong in second {} (from {}): {}", mismatch->second,
                                      format_duration((mismatch->second - 1) * ticks_per_second),
                                      mismatch->cause.message)};
  }
  const Replay& proved = cursor.replay();
  return Verdict{
      true, fmt::format("{}, {}, score {}, {} ticks{}", proved.game, name_of(proved.result.outcome),
                        proved.result.score, proved.result.ticks,
                        proved.flags.sets_record() ? "" : ", practice or assisted")};
}

Result<Verdict> verify_file(const TextFile& file) {
  return looks_like_json(file) ? verify_replay(file)
                               : game_with_levels().level_tools()->verify(file);
}

// Goes on past a bad file, and ends with the worst status.
ExitStatus verify(const Request& request, std::ostream& out, std::ostream& errors) {
  ExitStatus worst = ExitStatus::done;
  for (const std::string& name : request.files) {
    const auto verdict = read_named_file(name).and_then(verify_file);
    if (!verdict) {
      worst = complain(verdict.error(), errors);
      continue;
    }
    out << printable(name) << (verdict->passed ? ": ok: " : ": FAILED: ") << verdict->remark
        << '\n';
    if (!verdict->passed) worst = std::max(worst, ExitStatus::check_failed);
  }
  return worst;
}

ExitStatus solve(const Request& request, std::ostream& out, std::ostream& errors) {
  const std::string& name = request.files.front();
  constexpr std::string_view erase_line = "\r\x1B[K";
  const bool shows_progress = &errors == &std::cerr && standard_error_is_terminal();
  const auto report = [&](std::string_view line) {
    if (shows_progress) errors << erase_line << line << std::flush;
  };
  const auto solved = read_named_file(name).and_then([&](const TextFile& file) {
    return game_with_levels().level_tools()->solve(
        file, std::chrono::seconds(request.solving_seconds), report);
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

// A file that does not exist yet becomes a new level.
Result<> edit(const Request& request) {
  std::optional<std::string> path;
  std::optional<TextFile> file;
  if (!request.files.empty()) path = request.files.front();
  if (std::error_code unknown;
      path && (std::filesystem::exists(path_of(*path), unknown) || unknown)) {
    auto read = read_named_file(*path);
    if (!read) return pass_on(read);
    file = std::move(*read);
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
      result = open_window(request, prepare_opening(request.game, request.setup));
      break;
    case Request::Command::watch:
      result =
          open_window(request, read_named_file(request.files.front()).and_then(prepare_watching));
      break;
    case Request::Command::sim: result = run_sim(request, out); break;
    case Request::Command::edit: result = edit(request); break;
    case Request::Command::solve: return solve(request, out, errors);
    case Request::Command::verify: return verify(request, out, errors);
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
