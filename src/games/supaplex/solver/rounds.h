#pragma once

#include <limits>

#include "core/random.h"
#include "games/supaplex/solver/archive.h"
#include "games/supaplex/solver/position_tree.h"

namespace quartet::supaplex {

/// How one round plays. No one style suits all levels.
struct RoundStyle {
  bool is_patient = false;      ///< The hero lets things come to rest after each plan.
  bool is_tidy = false;         ///< He often takes the longer way that disturbs less.
  bool is_frugal = false;       ///< Electrons count for nothing until the obstacles are gone.
  bool is_strict = false;       ///< No plan may lock a goal in so that it takes a blast to get it.
  bool is_homing = false;       ///< Getting nearer to the next goal counts as a gain.
  bool counts_enemies = false;  ///< Positions with other numbers of enemies are kept apart.
};

/// A mistake may show only long after it was made. So the search goes in rounds, each of which
/// starts afresh from some point on the best way so far, and ends when it stops getting anywhere.
class Rounds {
 public:
  const RoundStyle& style() const { return style_; }

  /// Takes note of the tree's latest node.
  void note(int node, Standing standing);
  bool is_over(const PositionTree& tree) const { return tree.size() > last_gain_ + patience_; }
  /// Begins the next round, and returns the node that it starts from.
  int begin_next(const PositionTree& tree, Random& random);

 private:
  static constexpr int least_patience = 100;  // nodes

  struct Best {
    int node = PositionTree::root;
    int cost = std::numeric_limits<int>::max();
    bool is_open = false;  // Nothing seems to be in the hero's way.
  };

  void judge_round(int now, Random& random);

  RoundStyle style_;
  unsigned number_ = 1;
  int patience_ = least_patience;
  int last_gain_ = 0;  // The tree's size then.
  Best in_round_;
  Best overall_;
  int record_ = overall_.cost;
  int last_record_ = 0;  // The tree's size when the record last fell.
  int restarts_ = 0;
};

}  // namespace quartet::supaplex
