#pragma once

#include <cstdint>
#include <vector>

#include "core/fields.h"
#include "core/fixed.h"
#include "core/status.h"

namespace quartet::bricks {

inline constexpr int columns = 15;
inline constexpr int rows = 22;
inline constexpr int block_side = 14;  // px
inline constexpr Size field_size{columns * block_side, rows* block_side};
inline constexpr int toughest_block = 200;

/// The hits that each cell's block still needs, in reading order; 0 where there is none.
using Blocks = std::vector<std::uint8_t>;

constexpr int index_of(Point cell) { return cell.y * columns + cell.x; }
constexpr Point cell_of(int index) { return {index % columns, index / columns}; }

/// Positions and speeds are in units of 1/`units_per_px` px, which is fine enough to tell any two
/// aims apart.
inline constexpr int units_per_px = 4096;

/// Aims are measured as on a protractor: 90 degrees is up, and 10 is far right.
inline constexpr Angle least_aim = 10 * degree;
inline constexpr Angle most_aim = 170 * degree;
inline constexpr Angle straight_up = 90 * degree;

inline constexpr int first_balls = 5;
inline constexpr int most_balls = 200;
inline constexpr int most_large_balls = 20;
inline constexpr int last_level = 1'000'000;

/// The radius of each ball in a shot of that many balls, in px.
constexpr int radius_for(int balls) { return balls <= most_large_balls ? 2 : 1; }

/// The switches that differ between versions of the rules. The defaults are those of rules 1.
struct Tuning {
  bool has_pictures = false;     ///< Levels come from `design_of`, not from `make_layout`.
  bool has_slow_finish = false;  ///< A level's last block falls in slow motion.
  bool hurries = false;          ///< A long shot speeds up sooner.
  bool teaches = false;  ///< Level 1 is the `lesson`, and the next ones have walls with doors.
  bool has_par = false;  ///< Pictures have a par, and the fewer shots break a tie.
  int lowest_start_row = rows - 2;  ///< From 0. No level starts with a block below this row.
  int hurry_percent = 160;          ///< If a shot `hurries`: how much sooner it gathers speed.

  bool operator==(const Tuning&) const = default;
  static void fields(auto& self, auto&& field) {
    field("has_pictures", self.has_pictures);
    field("has_slow_finish", self.has_slow_finish);
    field("hurries", self.hurries);
    field("teaches", self.teaches, Since{3});
    field("has_par", self.has_par, Since{3});
    field("lowest_start_row", self.lowest_start_row, Since{3});
    field("hurry_percent", self.hurry_percent, Since{3});
  }
};

struct Setup {
  std::uint32_t seed = 1;
  int level = 1;  ///< The starting level, or 0 to play `layout`.
  Blocks layout;  ///< A custom layout. Clearing it wins the game.
  int rules = 1;  ///< The version to play.
  Tuning tuning;

  bool operator==(const Setup&) const = default;
  static void fields(auto& self, auto&& field) {
    field("seed", self.seed);
    field("level", self.level);
    field("layout", self.layout);
    field("tuning", self.tuning, Since{2});
  }
};

struct Ball {
  Point at;
  Point velocity;  ///< The movement in one sub-step.
  int number = 0;  ///< In the order of firing, from 0.

  bool operator==(const Ball&) const = default;
  static void fields(auto& self, auto&& field) {
    field("at", self.at);
    field("velocity", self.velocity);
    field("number", self.number);
  }
};

struct Shot {
  Point muzzle;
  Angle aim = straight_up;
  int size = 0;  ///< The total number of balls; 0 when no shot is in flight.
  int launched = 0;
  int sub_steps = 0;
  int age_ticks = 0;
  int hits = 0;
  bool has_landing = false;
  int landing_x = 0;        ///< Where the first ball to come down left the field.
  std::vector<Ball> balls;  ///< The balls in the air.

  bool spent() const { return launched == size && balls.empty(); }

  bool operator==(const Shot&) const = default;
  static void fields(auto& self, auto&& field) {
    field("muzzle", self.muzzle);
    field("aim", self.aim);
    field("size", self.size);
    field("launched", self.launched);
    field("sub_steps", self.sub_steps);
    field("age_ticks", self.age_ticks);
    field("hits", self.hits);
    field("has_landing", self.has_landing);
    field("landing_x", self.landing_x);
    field("balls", self.balls);
  }
};

struct State {
  Ticks tick = 0;
  Outcome outcome = Outcome::playing;
  std::uint32_t seed = 1;
  int level = 1;
  std::int64_t score = 0;
  std::int64_t shots = 0;
  Blocks blocks;
  int cannon_x = field_size.width * units_per_px / 2;
  int balls = first_balls;  ///< The number of balls in the current shot, or else in the next.
  Shot shot;
  Tuning tuning;
  int sunk_rows = 0;   ///< How far the level's blocks have come down. Only pictures count it.
  int slow_ticks = 0;  ///< How long this shot has been in slow motion.

  bool can_shoot() const { return outcome == Outcome::playing && shot.size == 0; }

  bool operator==(const State&) const = default;
  static void fields(auto& self, auto&& field) {
    field("tick", self.tick);
    field("outcome", self.outcome);
    field("seed", self.seed);
    field("level", self.level);
    field("score", self.score);
    field("shots", self.shots);
    field("blocks", self.blocks);
    field("cannon_x", self.cannon_x);
    field("balls", self.balls);
    field("shot", self.shot);
    field("tuning", self.tuning, Since{2});
    field("sunk_rows", self.sunk_rows, Since{2});
    field("slow_ticks", self.slow_ticks, Since{2});
  }
};

struct Input {
  bool shoot = false;
  Angle aim = 0;
  bool recall = false;

  static constexpr Input shoot_at(Angle angle) { return {true, angle}; }

  bool operator==(const Input&) const = default;
  static void fields(auto& self, auto&& field) {
    field("shoot", self.shoot);
    field("aim", self.aim);
    field("recall", self.recall);
  }
};

/// Something that happened, for the view to draw or play a sound for. The rules never read events.
struct Event {
  enum class What : std::uint8_t {
    launched,
    hit,
    broken,
    landed,
    recalled,
    lowered,
    cleared,
    lost
  };

  What what = What::hit;
  Point at;        ///< A block's cell, or a ball's position in px.
  int number = 0;  ///< The ball's number, or the shots that a cleared picture took.

  bool operator==(const Event&) const = default;
};

using Events = std::vector<Event>;

}  // namespace quartet::bricks
