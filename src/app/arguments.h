#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "hosts/sdl/desktop.h"
#include "model/game.h"

namespace quartet {

/// What the command line asks for, checked, and with the level and script files already read.
struct Request {
  enum class Command : std::uint8_t {
    print,
    play,
    sim,
    verify,
    watch,
    solve,
    edit,
    convert,
    share,
    add_packs
  };

  Command command = Command::play;
  std::string text;            ///< To print: the help or the version.
  const Game* game = nullptr;  ///< Null for the launcher.
  DesktopOptions desktop;
  SetupOptions setup;

  PilotOptions pilot;
  std::string level_path;   ///< As given to `sim`, if `setup` has a level file.
  std::string pack_path;    ///< As given, if `setup` has a pack.
  std::string script_path;  ///< As given, if `pilot` has a script.
  std::optional<Ticks> ticks;
  std::optional<std::string> screenshot;
  std::optional<std::string> record;
  bool trace = false;
  bool prints_json = false;  ///< For `verify`.
  int solving_seconds = 30;

  std::vector<std::string>
      files;           ///< To verify, import or convert, or the one that another command works on.
  std::string target;  ///< The file that `convert` writes.
  bool force = false;  ///< Whether `convert` may replace a file.
  std::string sender;  ///< The name that `share` signs with.
  std::string player;  ///< Whose wins `import` takes from PLAYER.LST.
  bool is_whole = false;  ///< `share` keeps the inputs of a run that is too long for a chat.
};

/// `arguments` are without the program's name.
Result<Request> parse_arguments(std::vector<std::string> arguments);

/// Reads a file that the command line names. "-" is standard input. A share code or a link, given
/// as the name or in the file, reads as the level or the replay that it holds.
Result<TextFile> read_named_file(const std::string& name);

/// Reads a level file for Supaplex's commands. If it needs a pack and `options` has none, the pack
/// is looked for beside it.
Result<SetupOptions> with_level_file(SetupOptions options, const std::string& name);

}  // namespace quartet
