#include "app/commands.h"

#include <algorithm>
#include <utility>

#include "app/arguments.h"
#include "app/games.h"
#include "app/opening.h"
#include "app/sim.h"
#include "text/unicode.h"

namespace quartet {
namespace {

ExitStatus complain(const Error& error, std::ostream& errors) {
  errors << "quartet: " << printable(error.message) << '\n';
  return ExitStatus::bad_input;
}

Result<> play(const Request& request) {
  return prepare_opening(request.game, request.setup).and_then([&](const Opening& opening) {
    return run_on_desktop(request.desktop, opening);
  });
}

Result<Verdict> verify_file(const TextFile& file) {
  for (const Game* game : all_games()) {
    if (auto verdict = game->verify_level(file)) return std::move(*verdict);
  }
  return fail("{}: no game can verify this file", file.name);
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

ExitStatus carry_out(const Request& request, std::ostream& out, std::ostream& errors) {
  Result<> result;
  switch (request.command) {
    case Request::Command::print: out << request.text; break;
    case Request::Command::play: result = play(request); break;
    case Request::Command::sim: result = run_sim(request, out); break;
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
