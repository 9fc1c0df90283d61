#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "core/status.h"
#include "games/supaplex/solver/solver.h"

namespace quartet::supaplex {

/// Three hashes of a position, from the finest to the coarsest.
struct PositionHashes {
  std::uint64_t exact = 1;
  std::uint64_t layout = 2;  ///< Leaves out eaten boards and timing.
  std::uint64_t place = 3;   ///< Only the hero's cell, and how much is collected and blown up.

  static void mix(std::uint64_t& key, int value) {
    key = (key ^ static_cast<std::uint64_t>(value)) * 0x9e3779b97f4a7c15;
    key ^= key >> 29U;
  }
};

/// A best-first search, which prefers positions that are near the goal and unlike those already
/// tried. `Puzzle` is what it knows of a rule set:
///
///   State                      with `outcome`, `collected` and `needed`
///   moves                      the move strings to try
///   make(State&, move)         false if the move does nothing
///   is_hopeless(State), hashes_of(State), bytes_of(State)
///   distance(State)            in steps to the next goal, or nullopt if there is no way
template <class Puzzle>
class Search : public Solver {
 public:
  using PuzzleState = typename Puzzle::State;

  explicit Search(PuzzleState start)
      : start_(std::move(start)),
        most_open_(most_open_bytes / (Puzzle::bytes_of(start_) + 2 * sizeof(Position))) {
    is_impossible_ = Puzzle::is_hopeless(start_);
    if (!is_impossible_) begin_round();
  }

  bool searching() const override { return !solution_ && !open_.empty(); }

  void work() override {
    if (!searching()) return;
    const Position best = std::move(open_.extract(open_.begin()).mapped());
    for (int move = 0; move < std::ssize(Puzzle::moves) && !solution_; ++move) try_move(best, move);
    if (solution_ || steps_.size() < most_steps) return;
    ++round_;
    begin_round();
  }

 private:
  static constexpr std::size_t most_open_bytes = std::size_t{96} << 20U;
  // When a round has recorded this many steps (about 60 MiB), the search restarts with the next.
  static constexpr std::size_t most_steps = 500'000;

  // Penalties that are added to a position's rank, in steps.
  struct Weights {
    int missing_electron;
    int same_place;   // For each earlier position with the same `place` hash.
    int same_layout;  // For each earlier position with the same `layout` hash.
  };
  // No single set of weights suits all levels, so each round uses the next set.
  static constexpr std::array<Weights, 4> weights_by_round{
      {{12, 2, 40}, {2, 6, 200}, {40, 1, 10}, {6, 20, 20}}};

  struct Step {
    int before = -1;  // An index into `steps_`.
    int move = 0;     // An index into `Puzzle::moves`.
  };
  struct Position {
    PuzzleState state;
    int last_step = -1;
  };

  void begin_round() {
    open_.clear();
    steps_.clear();
    seen_.clear();
    visit_counts_.clear();
    open_.emplace(0, Position{start_});
  }

  void try_move(const Position& from, int move) {
    PuzzleState state = from.state;
    if (!Puzzle::make(state, Puzzle::moves[move])) return;
    ++tried_;
    const bool is_won = state.outcome == Outcome::won;
    if (!is_won && Puzzle::is_hopeless(state)) return;
    const PositionHashes hashes = Puzzle::hashes_of(state);
    if (!is_won && !seen_.insert(hashes.exact).second) return;

    steps_.push_back({from.last_step, move});
    const int step = static_cast<int>(steps_.size()) - 1;
    most_collected_ = std::max(most_collected_, state.collected);
    if (is_won) {
      solution_ = moves_up_to(step);
      return;
    }
    const auto distance = Puzzle::distance(state);
    if (!distance) return;
    const Weights& weights = weights_by_round[round_ % weights_by_round.size()];
    const int rank = *distance +
                     weights.missing_electron * std::max(0, state.needed - state.collected) +
                     weights.same_place * visit_counts_[hashes.place]++ +
                     weights.same_layout * visit_counts_[hashes.layout]++;
    open_.emplace(rank, Position{std::move(state), step});
    if (open_.size() > most_open_) open_.erase(std::prev(open_.end()));
  }

  std::string moves_up_to(int last) const {
    std::string moves;
    for (int step = last; step >= 0; step = steps_[step].before)
      moves.insert(0, Puzzle::moves[steps_[step].move]);
    return moves;
  }

  PuzzleState start_;
  std::size_t most_open_;
  std::multimap<int, Position> open_;  // Positions to expand, keyed by rank. Lower is better.
  std::vector<Step> steps_;
  std::unordered_set<std::uint64_t> seen_;
  std::unordered_map<std::uint64_t, int> visit_counts_;  // Positions seen, by coarse hash.
  int round_ = 0;
};

}  // namespace quartet::supaplex
