#pragma once

#include <algorithm>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/daily_event.h"
#include "model/goal.h"
#include "model/record.h"
#include "model/score_board.h"
#include "model/setup_options.h"
#include "run/replay_cursor.h"

namespace quartet {

/// A seed for a run that nobody chose one for.
std::uint32_t fresh_seed(const Host& host);

/// The options that only some games take.
enum class Option : std::uint8_t { level_file, players, mode, moves, pack };

/// "Level 3". A level from a player's file has the number 0.
std::string level_name(int level, const Translator& tr);

/// What a run is called within its game.
struct RunName {
  std::string group;  ///< The pack or the mode. May be empty.
  std::string level;  ///< Such as "Level 3".
  std::string title;  ///< Such as "3. Mars". Empty for a level with no name of its own.

  const std::string& heading() const { return title.empty() ? level : title; }
};

/// The facts about a game that never change.
struct GameInfo {
  Phrase full_name;
  RuleSets rule_sets;
  std::vector<Option> own_options;
  /// The score tables under the newest rules. The first is for a run with no options.
  std::vector<ScoreBoard> boards;
  Goals goals;  ///< Three cups, and then the feats.
  std::vector<GameSetting> settings;
  Phrase event_goal = Phrase("Finish");  ///< What any of its daily events asks, for a newcomer.
  Ranking event_ranking = Ranking::winners_by_time;  ///< For its daily events.
  /// Names the score of a run that is ranked by something else, but did not win.
  Phrase score_phrase = Phrase("Score: {0}");
  /// In a game that does not, a rewind makes the run practice, and the player is asked first.
  bool rewinds_freely = false;
  /// A level file may hold a solution, which the game's bots then play.
  bool has_solutions = false;
  /// A folder whose files a browser must keep in its larger store. Empty for none.
  std::string_view large_folder;
};

/// The half of a game that needs no window: its rules, setups, bots, summaries and records.
/// `Frontend` is the half that is shown.
class Game : public GameInfo {
 public:
  explicit Game(GameInfo info) : GameInfo(std::move(info)) {}
  virtual ~Game() = default;

  /// The game's name on the command line, and its folder among the player's files.
  std::string_view id() const { return rule_sets.front()->game; }
  bool takes(Option option) const { return std::ranges::count(own_options, option) > 0; }

  // Starting a run.

  /// A new simulation. Without a seed it uses `default_seed`.
  Result<SimulationPtr> start(const SetupOptions& options) const;
  /// A run of what the command line or a link has asked for. By default, one that skips a level is
  /// practice.
  virtual Run run_of(SimulationPtr start) const { return new_run(std::move(start)); }
  /// Whether the game itself deals this setup for a run with these flags. Any other was altered, as
  /// with a faster gun or a daily's wrong seed. An altered run is marked, and earns nothing.
  bool is_standard(const Simulation& start, RunFlags flags) const;
  /// True if the line was probably meant for one of the game's level files, even with a mistake.
  virtual bool resembles_level_line(std::string_view /*line*/) const { return false; }
  /// True if a binary file was probably meant to be one of the game's level files.
  virtual bool resembles_level_data(const TextFile& /*file*/) const { return false; }

  // `quartet sim`.

  virtual Result<InputSource> make_pilot(const SetupOptions& setup,
                                         const PilotOptions& pilot) const = 0;
  /// Adds the game's own fields to the summary.
  virtual void describe(const Simulation& simulation, nlohmann::ordered_json& summary) const = 0;

  // Names.

  /// Names a run that began as `start` and has reached `level`.
  virtual RunName name_of(const Simulation& /*start*/, int level, Storage& /*storage*/,
                          const Translator& tr) const {
    return {.level = level_name(level, tr)};
  }
  /// What tells this setup from the game's others in a shared message. May be empty.
  virtual std::string caption_of(const Simulation& /*start*/, const Translator& /*tr*/) const {
    return "";
  }

  // Records.

  /// The table for runs of this setup. Only for a game that has `boards`.
  virtual ScoreBoard board_of(const Simulation& /*simulation*/) const { return boards.front(); }
  /// How two results of this setup compare. A game without tables is about winning quickly.
  Ranking ranking_in(const Simulation& start) const {
    if (event_of(start) != nullptr) return event_ranking;
    return boards.empty() ? Ranking::winners_by_time : board_of(start).table.ranking;
  }
  /// By default a `TableRecord`, for `board_of` the run.
  virtual std::shared_ptr<Record> make_record(const EndedRun& ended) const;
  /// Stores what a ranked run opens up by getting this far. Called on each new level, and on a win.
  virtual Result<> store_progress(Storage& /*storage*/, const Simulation& /*reached*/) const {
    return {};
  }
  /// The player's own replay that this run races against, if any.
  virtual std::optional<Replay> ghost_for(Storage& /*storage*/, const Run& /*run*/) const {
    return std::nullopt;
  }
  /// One short line for the launcher.
  virtual std::string best_result(Profile& profile, const Translator& tr) const {
    return best_result_on(boards, profile, tr);
  }
  /// Adds the steps that merge what a backup has besides `boards`, goals, autosaves and replays.
  virtual void merge_own_files(Merger& /*merger*/) const {}
  /// Whether a run with these flags can no longer set any record.
  bool is_practice(RunFlags flags) const {
    if (rewinds_freely) flags.assisted = false;
    return !flags.sets_record();
  }

 protected:
  // These two do the work of `start` and `is_standard`, for anything but a daily event.
  virtual Result<SimulationPtr> deal(const SetupOptions& options) const = 0;
  virtual bool deals(const Simulation& start, RunFlags flags) const = 0;
};

using Games = std::span<const Game* const>;

Result<const Game*> find_game(Games games, std::string_view id);
/// The game that can play this level file, or null if it is no level at all. For a level with a
/// mistake, the cause comes from the game whose levels it is most like.
Result<const Game*> game_of_level(Games games, const TextFile& file);
/// Opens a replay of any of these games.
Result<ReplayCursor> open_replay(Games games, Replay replay);

}  // namespace quartet
