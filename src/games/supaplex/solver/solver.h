#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace quartet::supaplex {

/// A search for a win, which plays moves under the real rules. The same position always gives the
/// same result after the same number of calls. A level may be solvable even if it finds nothing.
class Solver {
 public:
  virtual ~Solver() = default;

  /// Tries a few more moves. One call is short enough to make between two frames.
  virtual void work() = 0;
  /// False once the search has found a solution and shortened it, or proved that there is none.
  /// That may be never.
  virtual bool searching() const = 0;

  /// The solution as a move string, or nullopt if none has been found.
  const std::optional<std::string>& solution() const { return solution_; }
  /// True if the search has ended with the certainty that no moves win.
  bool is_impossible() const { return is_impossible_; }
  std::int64_t positions_tried() const { return tried_; }
  int most_collected() const { return most_collected_; }

 protected:
  std::optional<std::string> solution_;
  bool is_impossible_ = false;
  std::int64_t tried_ = 0;
  int most_collected_ = 0;
};

}  // namespace quartet::supaplex
