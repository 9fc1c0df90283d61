#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <unordered_set>

#include "games/supaplex/solver/position.h"

namespace quartet::supaplex {

/// A breadth-first search of everything that a player can do, tick by tick. It leaves out nothing
/// that might win, so it settles small positions for certain. It gives up on all others.
class Exhaustion {
 public:
  explicit Exhaustion(const PuzzlePosition& start);

  bool is_running() const { return !open_.empty() && !has_given_up_ && !solution_; }
  /// Tries one choice in one position.
  void advance();

  bool finds_no_way() const { return open_.empty() && !solution_; }
  const std::optional<std::string>& solution() const { return solution_; }

 private:
  struct Open {
    PositionPtr position;
    std::string moves;
  };

  std::deque<Open> open_;
  std::size_t next_choice_ = 0;  // In the first open position.
  std::unordered_set<std::uint64_t> seen_;
  std::optional<std::string> solution_;
  bool has_given_up_ = false;
};

}  // namespace quartet::supaplex
