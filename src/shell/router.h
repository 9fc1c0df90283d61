#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "run/share_code.h"
#include "shell/common/frontend.h"

namespace quartet {

/// A game to open, as a link or the command line names it.
struct Destination {
  const Game* game = nullptr;  ///< Null for the launcher.
  /// With any option, the game opens in play. `Game::start` must accept the options.
  SetupOptions setup;
  /// True for a link, which continues the unfinished run that it once started.
  bool continues = false;
};

/// Takes any file, code or link, and says what opens.
class Router {
 public:
  Router(Context& context, Frontends frontends) : context_(context), frontends_(frontends) {}

  /// Opens a backup, or a file that holds a code. Any other file is offered to `receiver`, the top
  /// screen, and is otherwise opened as a level or a replay.
  Go open_file(Screen& receiver, const Result<TextFile>& file) const;
  /// Returns nullopt for a collection: a folder, a ZIP archive, or several files of levels. Any
  /// other files are opened one by one.
  std::optional<std::vector<Result<TextFile>>> read_unless_collection(const LazyFiles& files) const;
  /// Offers the collection to `receiver`, and then to the games.
  Go open_collection(Screen& receiver, const LazyFiles& files) const;
  /// Opens the share code in a text, or says why not.
  Go open_code(const Screen& receiver, std::string_view text) const;
  /// Opens the viewer on a replay of any game.
  Result<Go> open_replay(Replay replay, std::vector<std::string> signature = {}) const;
  /// Checks and keeps friends' days, of which there is at least one, and opens the daily quartet.
  Result<std::unique_ptr<Screen>> open_days(const std::vector<Diary>& days) const;

  /// The screens to open over the launcher, in order. Leaving goes back through them.
  std::vector<ScreenMaker> way_to(const Destination& destination) const;
  /// The screens that lead back to a `Shell::place` of an earlier launch.
  std::vector<ScreenMaker> way_back_to(const std::string& place) const;

 private:
  Go open_level_or_replay(const TextFile& file) const;
  Result<std::unique_ptr<Screen>> open_challenge(Share sent) const;
  ScreenMaker menu_under(const Frontend& frontend, bool is_event) const;

  Context& context_;
  Frontends frontends_;
};

}  // namespace quartet
