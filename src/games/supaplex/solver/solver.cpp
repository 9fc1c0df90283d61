#include "games/supaplex/solver/solver.h"

#include <algorithm>
#include <array>
#include <utility>

#include "games/supaplex/files/moves.h"
#include "games/supaplex/solver/distances.h"

namespace quartet::supaplex {
namespace {

constexpr std::size_t most_open_bytes = std::size_t{96} << 20U;
// When a round has recorded this many moves (about 60 MiB), the search restarts with the next
// round.
constexpr std::size_t most_moves = 500'000;

// Penalties that are added to a position's rank, in steps.
struct SearchWeights {
  int missing_electron;
  // For each earlier position with the same hero cell, and as many things collected and blown up.
  int same_place;
  int same_layout;  // For each earlier position that differs only in eaten boards and timing.
};
// No single set of weights suits all levels, so each round uses the next set.
constexpr std::array<SearchWeights, 4> weights_by_round{
    {{12, 2, 40}, {2, 6, 200}, {40, 1, 10}, {6, 20, 20}}};

// Stones and chips are costly but passable: a stone may be pushed or fall away, and a chip may be
// blown up.
std::optional<int> optimistic_cost(const Cell& cell) {
  if (cell.kind == Kind::wall) return std::nullopt;
  if (cell.kind == Kind::chip) return 25;
  return cell.kind == Kind::stone ? 6 : 1;
}

void mix(std::uint64_t& key, int value) {
  key = (key ^ static_cast<std::uint64_t>(value)) * 0x9e3779b97f4a7c15;
  key ^= key >> 29U;
}

// Three hashes of a position, from the finest to the coarsest.
struct PositionHashes {
  std::uint64_t exact = 1;
  std::uint64_t layout = 2;
  std::uint64_t place = 3;

  explicit PositionHashes(const State& state) {
    int flags = 0;
    for (int index = 0; const Cell& cell : state.grid.cells) {
      const int what = ++index << 4 | static_cast<int>(cell.kind);
      if (cell.kind == Kind::empty || cell.kind == Kind::wall) continue;
      mix(exact, what);
      if (cell.kind == Kind::board) continue;
      mix(exact, cell.timer << 16 | cell.fuse << 8 | static_cast<int>(cell.motion) << 2 |
                     static_cast<int>(cell.heading));
      if (is_heavy(cell.kind) || is_explosive(cell.kind)) mix(layout, what);
      if (cell.kind == Kind::chip || is_scissors(cell.kind)) ++flags;
    }
    for (const int value : {state.grid.index_of(state.hero), state.collected, flags})
      mix(place, value);
  }
};

}  // namespace

Solver::Solver(State start)
    : start_(std::move(start)),
      most_open_(most_open_bytes /
                 (start_.grid.cells.size() * sizeof(Cell) + 2 * sizeof(Position))) {
  if (winnability(start_) == Winnability::open) begin_round();
}

void Solver::begin_round() {
  open_.clear();
  moves_.clear();
  seen_.clear();
  visit_counts_.clear();
  open_.emplace(0, Position{start_});
}

void Solver::work() {
  if (!searching()) return;
  const Position best = std::move(open_.extract(open_.begin()).mapped());
  for (const char letter : {'U', 'R', 'D', 'L', '.'}) {
    if (!solution_) try_move(best, letter);
  }
  if (solution_ || moves_.size() < most_moves) return;
  ++round_;
  begin_round();
}

void Solver::try_move(const Position& from, char letter) {
  State state = from.state;
  if (!make_move(state, letter)) return;
  ++tried_;
  if (!state.hero_alive() || winnability(state) != Winnability::open) return;
  const PositionHashes hashes(state);
  if (state.outcome != Outcome::won && !seen_.insert(hashes.exact).second) return;

  moves_.push_back({from.last_move, letter});
  const int move = static_cast<int>(moves_.size()) - 1;
  most_collected_ = std::max(most_collected_, state.collected);
  if (state.outcome == Outcome::won) {
    solution_ = moves_up_to(move);
    return;
  }
  const auto way = way_to_goal(state, optimistic_cost);
  if (!way) return;
  const SearchWeights& weights = weights_by_round[round_ % weights_by_round.size()];
  const int rank = way->cost +
                   weights.missing_electron * std::max(0, state.needed - state.collected) +
                   weights.same_place * visit_counts_[hashes.place]++ +
                   weights.same_layout * visit_counts_[hashes.layout]++;
  open_.emplace(rank, Position{std::move(state), move});
  if (open_.size() > most_open_) open_.erase(std::prev(open_.end()));
}

std::string Solver::moves_up_to(int last) const {
  std::string letters;
  for (int move = last; move >= 0; move = moves_[move].before) letters += moves_[move].letter;
  std::ranges::reverse(letters);
  return letters;
}

}  // namespace quartet::supaplex
