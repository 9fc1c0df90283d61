#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "games/supaplex/rules/state.h"

namespace quartet::supaplex {

/// Looks for a win by playing moves under the real rules, the most promising position first. A
/// position is promising if it is near the goal, and unlike those already tried.
///
/// Its memory is bounded: it forgets the poorest positions. So finding nothing proves nothing.
class Solver {
 public:
  explicit Solver(State start);

  /// Tries a few more moves. It is short enough to call between two frames.
  void work();
  /// Whether `work` can change anything.
  bool searching() const { return !solution_ && !open_.empty(); }

  /// A move string.
  const std::optional<std::string>& solution() const { return solution_; }
  std::int64_t positions_tried() const { return tried_; }
  int most_collected() const { return most_collected_; }

 private:
  struct Move {
    int before = -1;  // An index into `moves_`.
    char letter = '.';
  };
  struct Position {
    State state;
    int last_move = -1;
  };

  void begin_round();
  void try_move(const Position& from, char letter);

  std::string moves_up_to(int last) const;

  State start_;
  std::size_t most_open_;
  std::multimap<int, Position> open_;  // By rank, the lowest first.
  std::vector<Move> moves_;
  std::unordered_set<std::uint64_t> seen_;
  std::unordered_map<std::uint64_t, int> likenesses_;  // How many positions have had each.
  std::optional<std::string> solution_;
  std::int64_t tried_ = 0;
  int most_collected_ = 0;
  int round_ = 0;
};

}  // namespace quartet::supaplex
