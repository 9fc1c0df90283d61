#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/supaplex/rules/state.h"
#include "platform/storage.h"

namespace quartet::supaplex {

/// Which levels of the campaign have been won, and how fast.
struct Progress {
  struct Win {
    std::string level;  ///< Its name.
    Ticks best_ticks = 0;

    bool operator==(const Win&) const = default;
    static void fields(auto& self, auto&& field) {
      field("level", self.level);
      field("best_ticks", self.best_ticks);
    }
  };

  std::vector<Win> wins;

  std::optional<Ticks> best_time(const Setup& level) const;
  /// The first level is open, and so is one that is won or follows a won one.
  bool is_open(const Setup& level) const;
  int levels_won() const;
  /// Returns whether that changed anything: the level is newly won, or won faster.
  bool add_win(const Setup& level, Ticks time);

  bool operator==(const Progress&) const = default;
  static void fields(auto& self, auto&& field) { field("wins", self.wins); }
};

/// Nothing won if none is stored yet.
Result<Progress> load_progress(Storage& storage);
Result<> save_progress(Storage& storage, const Progress& progress);

}  // namespace quartet::supaplex
