#include "games/supaplex/levels/moves.h"
#include "games/supaplex/solver/distances.h"
#include "games/supaplex/solver/puzzles.h"
#include "games/supaplex/solver/search.h"

namespace quartet::supaplex {
namespace {

// Stones and chips are costly but passable: a stone may be pushed or fall away, and a chip may be
// blown up.
std::optional<int> optimistic_cost(const Cell& cell) {
  if (cell.kind == Kind::wall) return std::nullopt;
  if (cell.kind == Kind::chip) return 25;
  return cell.kind == Kind::stone ? 6 : 1;
}

struct StandardPuzzle {
  using State = supaplex::State;
  static constexpr std::array<std::string_view, 5> moves{"U", "R", "D", "L", "."};

  static bool make(State& state, std::string_view move) { return make_move(state, move.front()); }
  static bool is_hopeless(const State& state) {
    return !state.hero_alive() || outlook_of(state) != Outlook::open;
  }
  static std::size_t bytes_of(const State& state) { return state.grid.cells.size() * sizeof(Cell); }

  static std::optional<int> distance(const State& state) {
    const auto way = way_to_goal(state, optimistic_cost);
    return way ? std::optional(way->cost) : std::nullopt;
  }

  static PositionHashes hashes_of(const State& state) {
    constexpr auto mix = PositionHashes::mix;
    PositionHashes hashes;
    int flags = 0;
    for (int index = 0; const Cell& cell : state.grid.cells) {
      const int what = ++index << 4 | static_cast<int>(cell.kind);
      if (cell.kind == Kind::empty || cell.kind == Kind::wall) continue;
      mix(hashes.exact, what);
      if (cell.kind == Kind::board) continue;
      mix(hashes.exact, cell.timer << 16 | cell.fuse << 8 | static_cast<int>(cell.motion) << 2 |
                            static_cast<int>(cell.heading));
      if (is_heavy(cell.kind) || is_explosive(cell.kind)) mix(hashes.layout, what);
      if (cell.kind == Kind::chip || is_scissors(cell.kind)) ++flags;
    }
    for (const int value : {state.grid.index_of(state.hero), state.collected, flags})
      mix(hashes.place, value);
    return hashes;
  }
};

}  // namespace

std::unique_ptr<Solver> solver_for(State start) {
  return std::make_unique<Search<StandardPuzzle>>(std::move(start));
}

}  // namespace quartet::supaplex
