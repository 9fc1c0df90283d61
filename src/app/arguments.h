#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "hosts/sdl/desktop.h"
#include "shell/game.h"

namespace quartet {

/// What the command line asks for, checked, and with the level and script files already read.
struct Request {
  enum class Command : std::uint8_t { print, play, sim, verify, watch, solve, edit };

  Command command = Command::play;
  std::string text;            ///< To print: the help or the version.
  const Game* game = nullptr;  ///< Null for the launcher.
  DesktopOptions desktop;
  SetupOptions setup;

  PilotOptions pilot;
  std::string level_path;   ///< As given to `sim`, if `setup` has a level file.
  std::string script_path;  ///< As given, if `pilot` has a script.
  std::optional<Ticks> ticks;
  std::optional<std::string> screenshot;
  std::optional<std::string> record;
  bool trace = false;
  int solving_seconds = 30;

  std::vector<std::string> files;  ///< To verify, or the one that another command works on.
};

/// `arguments` are without the program's name.
Result<Request> parse_arguments(std::vector<std::string> arguments);

/// Reads a file that the command line names. "-" is standard input.
Result<TextFile> read_named_file(const std::string& name);

}  // namespace quartet
