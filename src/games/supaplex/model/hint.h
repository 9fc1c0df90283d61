#pragma once

#include <chrono>
#include <deque>

#include "games/supaplex/adapters/adapter.h"

namespace quartet::supaplex {

/// The inputs that win from some tick of a run.
struct WinningLine {
  /// A tick on which the hero is free to choose.
  struct Choice {
    std::size_t input = 0;  ///< An index into `inputs`.
    Point cell;
    std::int64_t collected = 0;
    Wish wish;
  };

  Ticks first_tick = 0;
  std::vector<InputCode> inputs;
  std::vector<Choice> choices;
};

/// Plays on from `position`. Returns nullopt unless the inputs win.
std::optional<WinningLine> winning_line(SimulationPtr position, const InputSource& inputs);

/// The line's choices as a player would name them. A wait is one move however long it lasts, and a
/// key that is held in vain is a wait. `start` is the scene that the line starts from.
std::vector<WinningLine::Choice> moves_in(const WinningLine& line, const Scene& start);

/// Whether the hero, who stands at the line's start, still gets through its first `input_count`
/// inputs if he stops for a second after each step.
bool allows_stops(SimulationPtr position, const WinningLine& line, std::size_t input_count);

/// Looks for a way to win from where a run stands. If it finds none, it looks for the latest
/// earlier tick that has one. At each tick it first tries to join a known line, and then asks the
/// solver.
class HintSearch {
 public:
  using Time = std::chrono::microseconds;

  /// `solutions` are levels that hold one. `last_hint` is tried first, so that the hints of one run
  /// follow one plan.
  HintSearch(const Run& run, std::vector<Level> solutions, std::optional<WinningLine> last_hint);

  /// Searches a little more. `now` is the time on any steady clock. Returns false once it is done.
  bool work(Time now);
  /// A guess that only ever grows.
  int percent_done() const { return percent_done_; }

  /// Starts where the run stands, or else earlier.
  const std::optional<WinningLine>& line() const { return line_; }
  /// True if it is certain that the run cannot be won from where it stands.
  bool is_lost() const { return is_lost_; }

 private:
  // Joining a known line at one of its choices.
  struct Join {
    std::size_t line = 0;
    std::size_t input = 0;
  };

  void begin_probe(Ticks tick, Time now);
  std::optional<WinningLine> try_join(Join join) const;
  /// Chooses the next tick to probe, or ends the search.
  void end_probe(std::optional<WinningLine> found, Time now);

  Run run_;
  std::vector<Level> solutions_;  // Those that are not among `known_` yet.
  std::vector<WinningLine> known_;

  SimulationPtr position_;  // The one that is being probed.
  bool is_rushed_ = false;  // The hero cannot stand still there, so it is no place to rewind to.
  std::deque<Join> joins_;
  std::unique_ptr<Solver> solver_;
  std::optional<Time> probe_start_;
  Ticks first_failed_tick_;  // The earliest for which no line was found.
  int probes_ = 0;

  std::optional<WinningLine> line_;
  bool is_lost_ = false;
  bool is_done_ = false;
  int percent_done_ = 0;
};

}  // namespace quartet::supaplex
