#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "gfx/sprites.h"
#include "model/unfinished_runs.h"
#include "run/replay_cursor.h"
#include "shell/common/game_view.h"
#include "ui/screen.h"

namespace quartet {

/// A game playing by itself, silently, on its cabinet in the launcher.
class AttractMode {
 public:
  virtual ~AttractMode() = default;
  virtual void tick() = 0;
  virtual void draw(Canvas& canvas, Rect screen) const = 0;
};

/// The facts about a game's presentation that never change.
struct FrontendInfo {
  const Game& game;
  Theme theme;
  /// The controls of the play screen, and of any other screen that has more than a menu's.
  std::vector<ControlSet> control_sets;
  bool has_menu = true;  ///< False if the game opens straight into play.
  LeastSize view_size;   ///< The least room that the game's view can be drawn in.
  /// The part of a view of the least wide size that a small picture of a run shows.
  Rect pictured_part = Rect::at({}, LeastSize().wide);
};

/// The half of a game that is shown: its pictures, sounds and screens.
class Frontend : public FrontendInfo {
 public:
  explicit Frontend(FrontendInfo info) : FrontendInfo(std::move(info)) {}
  virtual ~Frontend() = default;

  virtual const Sprite& marquee(Language language) const = 0;
  virtual std::unique_ptr<AttractMode> attract_mode() const = 0;
  virtual std::unique_ptr<GameView> make_view(const Simulation& simulation) const = 0;

  /// Only for a game that `has_menu`.
  virtual std::unique_ptr<Screen> main_menu(Context& /*context*/) const { return nullptr; }
  /// Returns a `PlayScreen`.
  virtual std::unique_ptr<Screen> play(Context& context, KeptRun kept) const = 0;

  /// What ended a run that has just been lost.
  virtual std::optional<Phrase> cause_of_loss(const Run& /*lost*/) const { return std::nullopt; }

  /// A new run of these options, which `Game::start` must accept. Without a seed it draws one.
  virtual Run run_for(Context& context, const SetupOptions& options) const;
  /// Opens a file of the game's own that is neither a level nor a replay. Returns nullopt for any
  /// other.
  virtual std::optional<Go> open_file(Context& /*context*/, const TextFile& /*file*/) const {
    return std::nullopt;
  }
  // For the viewer. It calls the two after this only for a run that can be stepped through.
  virtual bool can_step_through(const Replay& /*replay*/) const { return false; }
  /// The keys of one tick, in a few characters.
  virtual std::string keys_in(const Simulation& /*simulation*/, InputCode /*input*/,
                              const Translator& /*tr*/) const {
    return "";
  }
  /// Opens the screen on which the run is changed tick by tick, from the cursor on.
  virtual Go step_through(Context& /*context*/, const ReplayCursor& /*cursor*/) const { return {}; }
  /// Returns nullopt unless the game has a format of its own for this run.
  virtual std::optional<Go> export_run(Context& /*context*/, const ReplayCursor& /*cursor*/,
                                       const std::vector<std::string>& /*signature*/) const {
    return std::nullopt;
  }

  /// Takes in a folder, a ZIP archive or several level files. Returns nullopt if the game keeps no
  /// collection.
  virtual std::optional<Go> open_collection(Context& /*context*/,
                                            const LazyFiles& /*files*/) const {
    return std::nullopt;
  }
  /// Keeps a level that a friend has sent. By default it is exported.
  virtual void keep_level(Context& context, const TextFile& file) const {
    context.export_file(file);
  }
};

using Frontends = std::span<const Frontend* const>;

std::vector<const Game*> games_of(Frontends frontends);
/// `game` must be one of theirs.
const Frontend& frontend_of(Frontends frontends, const Game& game);

/// The screen that continues the run. After a failure it reports the error and returns null.
std::unique_ptr<Screen> continue_run(Context& context, const Frontend& frontend,
                                     const Autosave& saved);

/// What the game's view shows at that moment, shrunk to `size`.
Sprite picture_of(const Frontend& frontend, const Simulation& simulation, Size size,
                  const Translator& tr);

}  // namespace quartet
