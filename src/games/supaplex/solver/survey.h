#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "games/supaplex/solver/position.h"

namespace quartet::supaplex {

/// What decides between ways that meet the same obstacles.
struct Taste {
  enum class Shuns : std::uint8_t { nothing, undermining, digging };

  Shuns shuns = Shuns::nothing;
  std::array<Direction, 4> directions = all_directions;  ///< The favourite first.
};

/// The ways from the hero to what he needs, as if nothing moved. A way takes the least trouble with
/// obstacles, and then is short.
class Survey {
 public:
  void look_at(const Terrain& terrain, const Taste& taste);

  const Terrain& terrain() const { return terrain_; }
  /// The cells that the hero can simply walk to, from his own to the farthest.
  std::span<const int> walkable() const { return std::span(reached_).first(walkable_count_); }
  /// The electrons, the easiest first. Once he has enough, the exits.
  const std::vector<int>& goals() const { return terrain_.missing > 0 ? electrons_ : exits_; }
  /// What stands between the hero and all that he needs. An obstacle counts once.
  int trouble() const { return trouble_; }
  /// The cells from which the hero would meet the first of those obstacles.
  const std::vector<int>& approaches() const { return approaches_; }
  /// True if something that he needs is gone, or behind walls.
  bool seems_lost() const {
    return exits_.empty() || std::ssize(electrons_) + terrain_.unborn < terrain_.missing;
  }

  bool can_walk_to(int cell) const { return ways_[cell].trouble == 0; }
  /// The steps to a cell, or as far as the first obstacle that is not simply pushed.
  HeroActions way_to(int cell) const;
  HeroActions way_to_nearest_goal() const {
    return goals().empty() ? HeroActions{} : way_to(goals()[0]);
  }

 private:
  static constexpr int unreached = -1;
  static constexpr int trouble_range = 32;  // Exceeds the trouble of any one step.

  struct Way {
    int trouble = unreached;
    int from = 0;
    Direction last_step = Direction::up;
    bool is_counted = false;
  };
  // A cell and the direction in which the hero enters it. As one number it is faster to store.
  struct Step {
    int code = 0;

    static Step into(int cell, Direction way) { return {4 * cell + static_cast<int>(way)}; }
    int cell() const { return code >> 2; }
    Direction way() const { return static_cast<Direction>(code & 3); }
  };
  struct Entrance {
    Step step;
    int from;
  };

  void begin(const Taste& taste);
  void enter_postponed(int trouble);
  void flood(int trouble);
  void sort_out(std::span<const Step> steps, int trouble);
  int origin_of(Step step) const { return terrain_.next_to(step.cell(), opposite(step.way())); }
  void postpone(Step step, int trouble);
  bool is_pulled_down(int cell) const;
  int trouble_of_entering(int cell, Direction way) const;
  void count_trouble();

  Terrain terrain_;
  std::array<Direction, 4> directions_ = all_directions;
  std::vector<Way> ways_;             // For each cell.
  std::vector<std::uint8_t> access_;  // For each cell, what the flood does there.
  std::vector<int> reached_;          // In the order of their reaching.
  std::size_t flooded_count_ = 0;
  std::size_t walkable_count_ = 0;
  std::vector<Step> free_steps_;
  std::vector<Step> slow_steps_;
  std::vector<Step> obstacles_;
  std::array<std::vector<Entrance>, trouble_range> postponed_;  // A ring, by their trouble.

  std::vector<int> electrons_;
  std::vector<int> exits_;
  std::vector<int> approaches_;
  int trouble_ = 0;
};

}  // namespace quartet::supaplex
