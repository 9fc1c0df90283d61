#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/status.h"
#include "gfx/sprites.h"
#include "run/skill.h"
#include "shell/replays/projector.h"
#include "shell/scores/score_board.h"
#include "store/autosaves.h"
#include "text/text_file.h"
#include "ui/screen.h"

namespace quartet {

inline constexpr std::uint32_t default_seed = 1;

/// For a run that nobody chose a seed for.
std::uint32_t fresh_seed(const Host& host);

/// "Level 3"; a player's file has the number 0.
std::string level_name(int level, const Translator& tr);

/// How the command line asks for a run to start.
struct SetupOptions {
  std::optional<std::uint32_t> seed;
  std::optional<int> level;
  std::optional<TextFile> level_file;
  std::optional<int> players;
  std::optional<std::string> mode;

  bool any() const { return seed || level || level_file || players || mode; }
  /// The number of the level to start on, which must be from 1 to `last`.
  Result<int> first_level(int last) const;
};

/// Who plays a simulation: at most one of these.
struct PilotOptions {
  std::optional<TextFile> script;
  std::optional<std::string> moves;
  std::optional<Skill> bot;
};

/// A run that no person plays.
class Simulation {
 public:
  virtual ~Simulation() = default;

  /// Plays one tick of the pilot's input. Once that has run out: does nothing, and returns false.
  virtual bool step() = 0;
  /// Plays one tick in which nothing is pressed.
  virtual void idle() = 0;

  virtual Status status() const = 0;
  /// Adds the state's hash and the game's own fields to a summary.
  virtual void describe(nlohmann::ordered_json& summary) const = 0;
  /// Keeps the inputs for `replay`. Call it before the first tick.
  virtual void record() = 0;
  virtual Replay replay(std::int64_t date) const = 0;
  /// From now on keeps the picture's effects going, which slows it down.
  virtual void watch() = 0;
  /// Draws the present frame as the play screen would.
  virtual void draw(const Painter& painter) const = 0;
};

/// A game playing by itself, silently, on its cabinet in the launcher.
class AttractMode {
 public:
  virtual ~AttractMode() = default;
  virtual void tick() = 0;
  virtual void draw(Canvas& canvas, Rect screen) const = 0;
};

struct Verdict {
  bool passed = false;
  std::string remark;
};

/// What the command line can ask of some games only.
enum class Option : std::uint8_t { level_file, players, mode, moves };

/// All that the shell and the command line know of a game.
class Game {
 public:
  virtual ~Game() = default;

  /// Its name on the command line, and its folder among the player's files.
  virtual std::string_view id() const = 0;

  virtual const Sprite& marquee(Language language) const = 0;
  virtual Theme theme() const = 0;
  virtual std::unique_ptr<AttractMode> attract_mode() const = 0;
  /// One short line for the launcher.
  virtual std::string best_result(Context& context) const = 0;

  /// As the lists of runs call it.
  virtual std::string name_of_level(int level, const Translator& tr) const {
    return level_name(level, tr);
  }

  /// Those of its play, and of any screen of its own that has more than a menu's.
  virtual std::vector<ControlSet> control_sets() const = 0;

  virtual bool takes(Option option) const = 0;

  virtual std::unique_ptr<Screen> first_screen(Context& context) const = 0;
  /// If not, its first screen is already in play, and goes on with a kept run unasked.
  virtual bool has_menu() const { return true; }
  /// Whether it can be played on the narrow stage.
  virtual bool fits_narrow() const { return false; }

  virtual Result<std::unique_ptr<Screen>> resume(Context& context, const Autosave& kept) const = 0;
  virtual Result<std::unique_ptr<Projector>> project(Replay replay) const = 0;

  /// Nothing if it has no daily challenge.
  virtual std::optional<ScoreBoard> daily_challenge_board() const { return std::nullopt; }
  virtual std::unique_ptr<Screen> play_daily_challenge(Context& /*context*/, int /*day*/) const {
    return nullptr;
  }

  /// Checks the options now, so that a mistake is reported before any window opens.
  virtual Result<ScreenMaker> prepare_play(const SetupOptions& options) const = 0;

  virtual Result<std::unique_ptr<Simulation>> simulate(const SetupOptions& setup,
                                                       const PilotOptions& pilot) const = 0;

  /// Checks the solution in a level file. Nothing if this game's levels carry none.
  virtual std::optional<Result<Verdict>> verify_level(const TextFile& /*file*/) const {
    return std::nullopt;
  }
};

using Games = std::span<const Game* const>;

Result<const Game*> find_game(Games games, std::string_view id);
Result<std::unique_ptr<Projector>> project(Games games, Replay replay);

}  // namespace quartet
