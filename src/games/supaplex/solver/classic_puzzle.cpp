#include <queue>

#include "games/supaplex/levels/classic_moves.h"
#include "games/supaplex/solver/puzzles.h"
#include "games/supaplex/solver/search.h"

namespace quartet::supaplex {
namespace classic {
namespace {

// In steps. All but hardware may be pushed or blown out of the way.
int cost_of_entering(Kind kind) {
  if (kind == Kind::empty || kind == Kind::base || kind == Kind::infotron || kind == Kind::bug ||
      kind == Kind::red_disk || kind == Kind::flame || is_enemy(kind))
    return 1;
  return kind == Kind::zonk || kind == Kind::orange_disk || kind == Kind::yellow_disk ? 6 : 25;
}

bool is_goal(const State& state, Cell cell) {
  if (state.has_enough()) return cell.kind == Kind::exit;
  return cell.kind == Kind::infotron || cell.kind == Kind::electron || cell.kind == Kind::flame;
}

struct Puzzle {
  using State = classic::State;
  static constexpr std::array<std::string_view, 10> moves{"U",  "R",  "D",  "L",  ".",
                                                          "SU", "SR", "SD", "SL", "P"};

  static bool make(State& state, std::string_view move) {
    const Ticks before = state.tick;
    const bool was_used = state.terminal_used;
    make_moves(state, std::string(move));
    // What came to nothing takes a frame, and one more to let go of the keys before planting.
    return state.tick > before + 2 || state.outcome == Outcome::won ||
           state.terminal_used != was_used;
  }
  static bool is_hopeless(const State& state) {
    return Rules::is_decided(state) || state.countdown > 0;
  }
  // The agenda takes about as much again as the cells.
  static std::size_t bytes_of(const State& state) {
    return 2 * state.board.cells.size() * sizeof(Cell);
  }

  // Dijkstra's algorithm, as if nothing moved.
  static std::optional<int> distance(const State& state) {
    const Board& board = state.board;
    std::vector<bool> is_done(board.cells.size());
    std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>>
        frontier;
    for (frontier.emplace(0, state.murphy); !frontier.empty();) {
      const auto [cost, cell] = frontier.top();
      frontier.pop();
      if (is_done[cell]) continue;
      is_done[cell] = true;
      for (const Direction way : all_directions) {
        int next = board.next_to(cell, way);
        if (lets_through(board[next].kind, way)) next = board.next_to(next, way);
        if (!board.contains(next) || is_done[next] || board[next].kind == Kind::hardware) continue;
        if (is_goal(state, board[next])) return cost + 1;
        frontier.emplace(cost + cost_of_entering(board[next].kind), next);
      }
    }
    return std::nullopt;
  }

  static PositionHashes hashes_of(const State& state) {
    constexpr auto mix = PositionHashes::mix;
    PositionHashes hashes;
    int standing = 0;
    for (int index = state.board.first(); index < state.board.end(); ++index) {
      const auto [kind, phase] = state.board[index];
      if (kind == Kind::empty || kind == Kind::hardware) continue;
      const int what = index << 8 | static_cast<int>(kind);
      mix(hashes.exact, what);
      if (kind == Kind::base) continue;
      if (kind != Kind::terminal) mix(hashes.exact, phase);
      if (kind != Kind::flame && !is_marker({kind, phase})) mix(hashes.layout, what);
      if (kind == Kind::chip || is_enemy(kind)) ++standing;
    }
    const int gear =
        state.red_disks << 2 | (state.switches.gravity ? 2 : 0) | (state.terminal_used ? 1 : 0);
    for (const int value : {gear, state.planted_frames_left, state.collected})
      mix(hashes.exact, value);
    for (const Fuse& fuse : state.fuses) mix(hashes.exact, fuse.frames_left);
    for (const int value : {state.murphy, state.collected, standing, gear})
      mix(hashes.place, value);
    return hashes;
  }
};

}  // namespace
}  // namespace classic

std::unique_ptr<Solver> solver_for(classic::State start) {
  return std::make_unique<Search<classic::Puzzle>>(std::move(start));
}

}  // namespace quartet::supaplex
