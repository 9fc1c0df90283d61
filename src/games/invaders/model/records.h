#pragma once

#include <vector>

#include "games/invaders/rules/rules.h"
#include "model/score_board.h"
#include "platform/storage.h"

namespace quartet::invaders {

/// A mode's tables: for one player, and for two.
std::vector<ScoreBoard> score_boards(Mode mode);

/// What the player has opened up. It only ever grows.
struct Progress {
  int level = 1;       ///< The furthest that was reached. Any level up to it can be practised.
  int hard_level = 0;  ///< The furthest level in the hard mode, or 0 until a victory opens it.

  int furthest(Mode mode) const { return mode == Mode::hard ? hard_level : level; }
  /// Adds a run that has reached that level.
  void add(Mode mode, int reached, bool won);

  bool operator==(const Progress&) const = default;
  static void fields(auto& self, auto&& field) {
    field("level", self.level);
    field("hard_level", self.hard_level);
  }
};

/// What is stored, together with what the tables prove: their runs may be older than the file.
Result<Progress> load_progress(Storage& storage);
/// Adds a run to what is stored.
Result<> store_progress(Storage& storage, Mode mode, int reached, bool won);
/// The progress, and the tables of the hard mode.
void merge_records(Merger& merger);

}  // namespace quartet::invaders
