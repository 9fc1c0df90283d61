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

/// A best-first search for a win, which plays moves under the real rules. It prefers positions that
/// are near the goal and unlike those already tried.
///
/// To bound its memory, it discards the worst positions. So a level may be solvable even if the
/// search finds nothing.
class Solver {
 public:
  explicit Solver(State start);

  /// Tries a few more moves. One call is short enough to make between two frames.
  void work();
  /// False once the search has found a solution or run out of positions.
  bool searching() const { return !solution_ && !open_.empty(); }

  /// The solution as a move string, or nullopt if none has been found.
  const std::optional<std::string>& solution() const { return solution_; }
  std::int64_t positions_tried() const { return tried_; }
  int most_collected() const { return most_collected_; }

 private:
  struct Move {
    int before = -1;  // The previous move, as an index into `moves_`.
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
  std::multimap<int, Position> open_;  // Positions to expand, keyed by rank. Lower is better.
  std::vector<Move> moves_;
  std::unordered_set<std::uint64_t> seen_;
  std::unordered_map<std::uint64_t, int> visit_counts_;  // Positions seen, by coarse hash.
  std::optional<std::string> solution_;
  std::int64_t tried_ = 0;
  int most_collected_ = 0;
  int round_ = 0;
};

}  // namespace quartet::supaplex
