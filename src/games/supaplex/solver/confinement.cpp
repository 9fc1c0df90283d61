#include "games/supaplex/solver/confinement.h"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

namespace quartet::supaplex {
namespace {

// Finds every cell that may ever be vacated, and every cell that the hero may ever enter. Each
// doubt is decided in his favour: what may be free once counts as free for good.
class Reach {
 public:
  // `walkable` are the hero's cell and any others that he is known to reach.
  Reach(const Terrain& terrain, std::span<const int> walkable, bool has_blasts)
      : terrain_(terrain), access_(terrain.size()) {
    for (int cell = 0; cell < terrain.size(); ++cell) {
      if (terrain[cell] == Ground::open || (has_blasts && terrain[cell] != Ground::wall))
        access_[cell] = Access::vacated;
    }
    for (const int cell : walkable) raise(cell, Access::entered);
    changed_.clear();
    for (const int cell : walkable) {
      for (const Direction way : all_directions) step(cell, way);
    }
    for (int cell = 0; cell < terrain.size(); ++cell) loosen(cell);
    while (!changed_.empty()) {
      const int cell = changed_.back();
      changed_.pop_back();
      follow_up(cell);
    }
  }

  int shortfall() const {
    return std::max(0, terrain_.missing - terrain_.unborn - electrons_) + (meets_exit_ ? 0 : 1);
  }

 private:
  enum class Access : std::uint8_t { none, vacated, entered };

  bool is_free(int cell) const { return access_[cell] != Access::none; }
  bool is_entered(int cell) const { return access_[cell] == Access::entered; }

  void raise(int cell, Access access) {
    if (access_[cell] >= access) return;
    access_[cell] = access;
    changed_.push_back(cell);
    if (access == Access::entered && terrain_[cell] == Ground::electron) ++electrons_;
  }

  void follow_up(int cell) {
    for (const int row : {terrain_.above(cell), cell}) {
      for (const int each : {row - 1, row, row + 1}) loosen(each);
    }
    for (const Direction way : all_directions) {
      if (is_entered(cell)) step(cell, way);
      // The hero may have come by before this cell was known to be free.
      if (is_entered(through_port(cell, way, opposite(way)))) raise(cell, Access::entered);
    }
  }

  int through_port(int cell, Direction way, Direction arrow) const {
    const int next = terrain_.next_to(cell, way);
    return is_port_towards(terrain_[next], arrow) ? terrain_.next_to(next, way) : next;
  }

  void step(int cell, Direction way) {
    const int next = through_port(cell, way, way);
    if (terrain_[next] == Ground::exit) meets_exit_ = true;
    if (is_free(next) || is_walkable(terrain_[next])) raise(next, Access::entered);
  }

  // A push up or down needs no case of its own, because the cell below the stone is free then.
  void loosen(int cell) {
    if (!can_fall(terrain_[cell]) || is_free(cell)) return;
    const int under = terrain_.below(cell);
    const bool is_on_round = can_fall(terrain_[under]) || terrain_[under] == Ground::chip;
    const auto may_go = [&](int side) {
      return is_free(cell + side) &&
             (is_entered(cell - side) || (is_on_round && is_free(under + side)));
    };
    if (is_free(under) || may_go(-1) || may_go(1)) raise(cell, Access::vacated);
  }

  const Terrain& terrain_;
  std::vector<Access> access_;
  std::vector<int> changed_;  // Cells whose neighbours are still to be looked at.
  int electrons_ = 0;
  bool meets_exit_ = false;
};

}  // namespace

bool is_cut_off(const PuzzlePosition& position) {
  const Blasts blasts = position.blasts();
  if (blasts == Blasts::anything) return false;
  Terrain terrain;
  position.draw(terrain);
  return Reach(terrain, std::array{terrain.hero}, blasts == Blasts::spare_walls).shortfall() > 0;
}

int count_locked_goals(const Survey& survey) {
  if (survey.trouble() == 0) return 0;
  return Reach(survey.terrain(), survey.walkable(), /*has_blasts=*/false).shortfall();
}

}  // namespace quartet::supaplex
