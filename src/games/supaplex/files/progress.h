#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/ticks.h"
#include "games/supaplex/files/campaign.h"
#include "platform/storage.h"
#include "run/replay.h"
#include "run/run_flags.h"
#include "store/merger.h"

namespace quartet::supaplex {

/// The help that a player used in a win.
enum class Help : std::uint8_t {
  none,
  assisted,
  /// Slowed, or won in the original game. Such a win opens the next level, but has no record time.
  untimed,
};
constexpr Help last_value(Help /*unused*/) { return Help::untimed; }

Help help_in(const RunFlags& flags);

/// Which levels of the campaign, or of one pack, have been won, and how fast.
struct Progress {
  struct Win {
    std::string level;  ///< The level's name.
    Ticks best_ticks = 0;
    Help help = Help::none;

    std::string replay_file() const;

    bool operator==(const Win&) const = default;
    static void fields(auto& self, auto&& field) {
      field("level", self.level);
      field("best_ticks", self.best_ticks);
      field("help", self.help);
    }
  };

  /// A level has one win for each kind of help, so that only comparable times replace each other.
  /// Versions of the rules differ so little that they share their wins.
  std::vector<Win> wins;

  std::optional<Win> win_with(const Setup& level, Help help) const;
  /// The fastest win that is a record.
  std::optional<Win> best_win(const Setup& level) const;
  bool is_won(const Setup& level) const;
  /// In the campaign the first level is open, and so is one that is won or follows a won one. In a
  /// pack all are.
  bool is_open(const Setup& level) const;
  int levels_won(const std::vector<Level>& levels = campaign()) const;

  /// Returns whether that changed anything: it is the first of its kind, or faster.
  bool add(const Win& win);

  bool operator==(const Progress&) const = default;
  static void fields(auto& self, auto&& field) { field("wins", self.wins); }
};

/// If all are won, the first. `levels` must not be empty.
const Level& first_not_won(const std::vector<Level>& levels, const Progress& progress);

/// An empty `pack_id` is the campaign.
Result<Progress> load_progress(Storage& storage, const std::string& pack_id = "");
Result<> save_progress(Storage& storage, const Progress& progress, const std::string& pack_id = "");
/// Marks levels of a pack as won elsewhere, by their numbers. Returns how many were not won before.
Result<int> add_untimed_wins(Storage& storage, const std::string& pack_id,
                             const std::vector<int>& numbers);

/// A win that only equals an older one leaves that one's replay alone.
Result<> store_replay_of(Storage& storage, const Progress::Win& win, const Replay& replay);
/// Merges the wins in the campaign and in every pack. A faster win brings its replay.
void merge_progress(Merger& merger);

}  // namespace quartet::supaplex
