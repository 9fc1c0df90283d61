#include <algorithm>

#include "core/hash.h"
#include "games/supaplex/levels/moves.h"
#include "games/supaplex/solver/puzzles.h"
#include "games/supaplex/solver/search.h"

namespace quartet::supaplex {
namespace {

// In the order of `Kind`.
constexpr std::array standard_grounds{Ground::open,  Ground::wall,     Ground::board, Ground::chip,
                                      Ground::stone, Ground::electron, Ground::exit,  Ground::hero,
                                      Ground::enemy, Ground::enemy,    Ground::open,  Ground::open};

class StandardPosition : public PuzzlePosition {
 public:
  explicit StandardPosition(State state) : state_(std::move(state)) {}

  std::unique_ptr<PuzzlePosition> clone() const override {
    return std::make_unique<StandardPosition>(state_);
  }
  void assign(const PuzzlePosition& other) override {
    state_ = static_cast<const StandardPosition&>(other).state_;
  }
  std::size_t bytes() const override { return sizeof(State) + std::span(cells()).size_bytes(); }

  bool play(std::string_view move) override {
    return make_move(state_, move.front()) && state_.hero_alive();
  }
  bool is_won() const override { return state_.outcome == Outcome::won; }
  bool is_ready() const override { return hero_ready(state_); }
  int collected() const override { return state_.collected; }
  int hero() const override { return cell_at(state_.hero); }

  void draw(Terrain& terrain) const override {
    const auto [width, height] = state_.grid.size;
    terrain.cells.assign(cell_at({0, height + 1}), Ground::wall);
    for (int y = 0; y < height; ++y) {
      std::ranges::transform(
          std::span(cells()).subspan(y * width, width), terrain.cells.begin() + cell_at({0, y}),
          [](const Cell& cell) { return standard_grounds[static_cast<int>(cell.kind)]; });
    }
    terrain.width = width + 1;
    terrain.hero = hero();
    terrain.missing = std::max(0, state_.needed - state_.collected);
    terrain.is_burning = state_.grid.count(Kind::blast) > 0;
    terrain.lifts_stones = true;
  }

  bool is_hopeless() const override {
    return Rules::is_decided(state_) || outlook_of(state_) != Outlook::open;
  }
  Blasts blasts() const override {
    const auto may_explode = [](const Cell& cell) {
      return is_scissors(cell.kind) || cell.fuse > 0;
    };
    return std::ranges::any_of(cells(), may_explode) ? Blasts::spare_walls : Blasts::nothing;
  }
  // A step takes as long as the hero is busy, so no choice is lost in it.
  std::span<const std::string_view> choices() const override {
    static constexpr std::array<std::string_view, 5> moves{shortest_wait, "U", "R", "D", "L"};
    return std::span(moves).first(is_ready() ? moves.size() : 1);
  }
  std::uint64_t fingerprint() const override {
    return fingerprint_of(std::as_bytes(std::span(cells()))) + state_.collected;
  }

 private:
  const std::vector<Cell>& cells() const { return state_.grid.cells; }
  // The terrain has a wall above the map, below it and between its rows.
  int cell_at(Point at) const { return (at.y + 1) * (state_.grid.size.width + 1) + at.x + 1; }

  State state_;
};

}  // namespace

std::unique_ptr<Solver> solver_for(State start) {
  return search_from(StandardPosition(std::move(start)));
}

}  // namespace quartet::supaplex
