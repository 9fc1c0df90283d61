#pragma once

#include <cstddef>

#include "core/random.h"
#include "games/supaplex/solver/position.h"

namespace quartet::supaplex {

/// Follows a plan under the real rules. Where the next action would fail or kill the hero, he
/// waits. If that kills him too, he dodges, and the plan is over.
class Walker {
 public:
  explicit Walker(const PuzzlePosition& start) : now_(start.clone()), before_(start.clone()) {}

  PuzzlePosition& position() { return *now_; }
  /// The hero waits up to `patience` times for any one action.
  void begin(HeroActions plan, int patience);
  /// Goes on with a few waits, once the plan is over.
  void linger();
  /// Tries the plan's next action.
  void advance(Random& random);

  bool is_walking() const { return next_ < plan_.size() && !now_->is_won(); }
  /// True if the hero had no way to survive.
  bool is_trapped() const { return is_trapped_; }
  /// What the hero has really done since `begin`.
  const HeroActions& done() const { return done_; }

 private:
  bool attempt(HeroAction action);

  PositionPtr now_;
  PositionPtr before_;
  HeroActions plan_;
  HeroActions done_;
  std::size_t next_ = 0;
  int patience_ = 0;
  int waits_ = 0;
  bool is_trapped_ = false;
};

}  // namespace quartet::supaplex
