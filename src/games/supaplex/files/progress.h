#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "games/supaplex/rules/state.h"
#include "platform/storage.h"
#include "run/run_flags.h"

namespace quartet::supaplex {

/// What a player had, to win.
enum class Help : std::uint8_t {
  none,
  rewinding,
  slowing,  ///< Such a win opens the next level, but its time is no record.
};
constexpr Help last_value(Help /*unused*/) { return Help::slowing; }

Help help_in(const RunFlags& flags);

/// Which levels of the campaign have been won, and how fast.
struct Progress {
  struct Win {
    std::string level;  ///< Its name.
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

  /// A level has one for each kind of help, so an assisted time never wipes out an unassisted one.
  std::vector<Win> wins;

  std::optional<Win> win_with(const Setup& level, Help help) const;
  /// The fastest win that is a record.
  std::optional<Win> best_win(const Setup& level) const;
  bool is_won(const Setup& level) const;
  /// The first level is open, and so is one that is won or follows a won one.
  bool is_open(const Setup& level) const;
  int levels_won() const;

  /// Returns whether that changed anything: it is the first of its kind, or faster.
  bool add(const Win& win);

  bool operator==(const Progress&) const = default;
  static void fields(auto& self, auto&& field) { field("wins", self.wins); }
};

/// Nothing won if none is stored yet.
Result<Progress> load_progress(Storage& storage);
Result<> save_progress(Storage& storage, const Progress& progress);

}  // namespace quartet::supaplex
