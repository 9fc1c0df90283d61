#include <algorithm>
#include <bit>

#include "core/hash.h"
#include "games/supaplex/levels/classic_moves.h"
#include "games/supaplex/rules/classic/phases.h"
#include "games/supaplex/solver/puzzles.h"
#include "games/supaplex/solver/search.h"

namespace quartet::supaplex {
namespace classic {
namespace {

constexpr Ground ground_at_rest(Kind kind) {
  switch (kind) {
    case Kind::empty:
    case Kind::flame: return Ground::open;
    case Kind::base:
    case Kind::bug: return Ground::board;
    case Kind::snik_snak:
    case Kind::electron: return Ground::enemy;
    case Kind::infotron: return Ground::electron;
    case Kind::zonk: return Ground::stone;
    case Kind::red_disk: return Ground::red_disk;
    case Kind::orange_disk: return Ground::orange_disk;
    case Kind::yellow_disk: return Ground::yellow_disk;
    case Kind::terminal: return Ground::terminal;
    case Kind::exit: return Ground::exit;
    case Kind::hardware: return Ground::wall;
    default: break;
  }
  int ways = 0;
  for (const Direction way : all_directions) ways += lets_through(kind, way) ? bit_of(way) : 0;
  return ways == 0 ? Ground::chip : port_towards(ways);
}

constexpr Ground ground_of(Cell cell) {
  if (is_marker(cell)) return Ground::open;
  const bool is_rich_flame = cell.kind == Kind::flame && cell.phase >= phase::flame::rich;
  return is_rich_flame ? Ground::electron : ground_at_rest(cell.kind);
}

// Drawing is a large part of the search, so it looks each cell up, by its two bytes as one number.
const std::vector<Ground>& grounds_by_cell() {
  static const std::vector<Ground> grounds = [] {
    std::vector<Ground> all(std::size_t{1} << 16U);
    for (std::uint16_t code = 0; Ground & ground : all)
      ground = ground_of(std::bit_cast<Cell>(code++));
    return all;
  }();
  return grounds;
}

// A rolling zonk is among these, because it drops into the cell below whatever that holds.
bool may_destroy(Cell cell) {
  const Phase group = phase::group_of(cell.phase);
  const bool rolls = group == phase::stone::rolling_left || group == phase::stone::rolling_right;
  return (cell.kind == Kind::zonk && rolls) || is_enemy(cell.kind) ||
         cell.kind == Kind::enemy_trail || cell.kind == Kind::flame ||
         cell.kind == Kind::orange_disk || cell.kind == Kind::yellow_disk ||
         cell.kind == Kind::red_disk;
}

class ClassicPosition : public PuzzlePosition {
 public:
  explicit ClassicPosition(State state)
      : state_(std::move(state)),
        yield_(yield_of_a_rich_blast()),
        has_bugs_(std::ranges::count(own_cells(), Kind::bug, &Cell::kind) > 0) {}

  std::unique_ptr<PuzzlePosition> clone() const override {
    return std::make_unique<ClassicPosition>(*this);
  }
  void assign(const PuzzlePosition& other) override {
    state_ = static_cast<const ClassicPosition&>(other).state_;
  }
  // The agenda takes about as much again as the cells.
  std::size_t bytes() const override { return 2 * std::span(state_.board.cells).size_bytes(); }

  bool play(std::string_view move) override {
    const Ticks before = state_.tick;
    const bool was_used = state_.terminal_used;
    const int countdown = state_.countdown;
    make_moves(state_, std::string(move));
    if (is_won()) return true;
    if (!state_.murphy_alive() || state_.outcome == Outcome::lost || state_.countdown > countdown)
      return false;
    // What came to nothing takes a frame, and one more to let go of the keys before planting.
    return state_.tick > before + 2 || state_.terminal_used != was_used;
  }
  bool is_won() const override { return state_.outcome == Outcome::won; }
  bool is_ready() const override { return state_.task.deed == Deed::none; }
  int collected() const override { return state_.collected; }
  int hero() const override { return state_.murphy; }

  void draw(Terrain& terrain) const override {
    const Board& board = state_.board;
    const auto in_reach = std::span(board.cells).first(board.end() + Footer::size);
    terrain.cells.assign(board.cells.size(), Ground::wall);
    std::ranges::transform(in_reach.subspan(board.margin()), terrain.cells.begin() + board.margin(),
                           [grounds = grounds_by_cell().data()](Cell cell) {
                             return grounds[std::bit_cast<std::uint16_t>(cell)];
                           });
    terrain.cells[hero()] = Ground::hero;
    terrain.width = board.size.width;
    terrain.hero = hero();
    const int being_eaten = state_.task.object == Kind::infotron ? 1 : 0;
    terrain.missing = std::max(0, state_.needed - state_.collected - being_eaten);
    terrain.red_disks = state_.red_disks;
    terrain.has_gravity = state_.switches.gravity;
    terrain.has_frozen_stones = state_.switches.zonks_frozen;
    terrain.is_burning =
        state_.is_shaking || state_.planted_frames_left > 0 || !state_.fuses.empty();
    terrain.leaning_stones = static_cast<int>(std::ranges::count(own_cells(), marker::roll_claim));
    terrain.unborn = yield_ > 0 ? yield_ * count_rich_blasts() : 0;
    terrain.has_snaps = true;
  }

  bool is_hopeless() const override {
    return Rules::is_decided(state_) || outlook_of(state_) != Outlook::open;
  }

  // By a quirk, a blast that Murphy survives can wipe out hardware.
  Blasts blasts() const override {
    const bool is_pending = state_.red_disks > 0 || state_.planted_frames_left > 0 ||
                            !state_.fuses.empty() || state_.is_doomed || state_.countdown > 0 ||
                            may_destroy({state_.task.object});
    const bool has_dummy = std::ranges::count(own_cells(), Kind::murphy, &Cell::kind) > 1;
    return is_pending || has_dummy || !is_closed() || std::ranges::any_of(own_cells(), may_destroy)
               ? Blasts::anything
               : Blasts::nothing;
  }

  // A busy Murphy heeds the keys only while he pushes or plants. XA stands for all the codes that
  // mean nothing.
  std::span<const std::string_view> choices() const override {
    static constexpr std::array<std::string_view, 11> moves{
        shortest_wait, "1U", "1R", "1D", "1L", "1SU", "1SR", "1SD", "1SL", "1P", "1XA"};
    const Deed deed = state_.task.deed;
    const bool heeds_keys = deed == Deed::none || deed == Deed::push || deed == Deed::plant;
    return std::span(moves).first(heeds_keys ? moves.size() : 1);
  }

  std::uint64_t fingerprint() const override {
    State rest = state_;
    std::vector<Cell> cells = std::exchange(rest.board.cells, {});
    rest.tick %= beat_frames;
    // Random numbers matter only to bugs. Terminals draw them too, and keep them as their phase.
    if (!has_bugs_) {
      rest.random = 0;
      for (Cell& cell : cells) {
        if (cell.kind == Kind::terminal) cell.phase = at_rest;
      }
    }
    std::string bytes;
    append_bytes(bytes, rest, Rules::info.latest_version);
    return fingerprint_of(std::as_bytes(std::span(cells))) +
           fingerprint_of(std::as_bytes(std::span(bytes)));
  }

 private:
  static constexpr int beat_frames = 4;
  static constexpr int cells_of_a_blast = 9;

  std::span<const Cell> own_cells() const {
    return std::span(state_.board.cells).subspan(state_.board.first(), state_.board.size.area());
  }
  // The blasts that can still come and leave infotrons.
  int count_rich_blasts() const {
    return static_cast<int>(std::ranges::count(own_cells(), Kind::electron, &Cell::kind) +
                            std::ranges::count(state_.fuses, true, &Fuse::is_rich));
  }

  // In infotrons, or 0 if there will be none. One that spreads through disks and enemies leaves any
  // number, but the search hopes for that only if it must.
  int yield_of_a_rich_blast() const {
    if (count_rich_blasts() == 0) return 0;
    const auto in_sight = std::ranges::count(own_cells(), Kind::infotron, &Cell::kind) +
                          state_.collected + cells_of_a_blast * count_rich_blasts();
    return in_sight >= state_.needed ? cells_of_a_blast : state_.needed;
  }

  // False if Murphy may get into the memory around the board, where anything can be.
  bool is_closed() const {
    const int width = state_.board.size.width;
    const auto is_wall = [](Cell cell) { return cell == Cell{Kind::hardware}; };
    return state_.board.contains(hero()) &&
           std::ranges::all_of(own_cells().first(width), is_wall) &&
           std::ranges::all_of(own_cells().last(width), is_wall);
  }

  State state_;
  // These two are as the search began.
  int yield_;
  bool has_bugs_;
};

}  // namespace
}  // namespace classic

std::unique_ptr<Solver> solver_for(classic::State start) {
  return search_from(classic::ClassicPosition(std::move(start)));
}

}  // namespace quartet::supaplex
