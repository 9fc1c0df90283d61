#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "core/status.h"
#include "games/quantum/rules/taken_bonuses.h"
#include "games/quantum/rules/world.h"

namespace quartet::quantum {

inline constexpr int least_speed = 100;  // px/s
inline constexpr int top_speed = 320;    // px/s
inline constexpr int starting_lives = 5;
inline constexpr int most_lives = 9;
/// A unit of fuel changes the speed by 1 px/s.
inline constexpr int full_tank = 600;
inline constexpr int jump_period_ticks = 6 * ticks_per_second;

/// The radius of the cloud, in px, at each setting of the uncertainty.
inline constexpr std::array position_spreads{20, 30, 45, 60, 90};
/// The position spread times the speed spread is always this constant, in px × px/s.
inline constexpr int uncertainty_product = 2700;

/// The highest sector that an endless run can start in. Flying there would take over ten years.
inline constexpr int last_endless_start = 10'000'000;

struct Setup {
  std::uint32_t seed = 1;
  Mode mode = Mode::campaign;
  int sector = 1;  ///< The starting sector.
  int rules = 1;   ///< The version to play.

  bool operator==(const Setup&) const = default;
  static void fields(auto& self, auto&& field) {
    field("seed", self.seed);
    field("mode", self.mode);
    field("sector", self.sector);
  }
};

struct Ship {
  std::int64_t x = 0;  ///< In subpixels from the start line.
  int y = 0;           ///< In subpixels.
  Angle heading = 0;
  int speed = 180;  ///< In px/s.

  /// The ship's position relative to the left end of `chunk`, which must be nearby.
  Point in_chunk(std::int64_t chunk) const { return {static_cast<int>(x - start_of(chunk)), y}; }

  bool operator==(const Ship&) const = default;
  static void fields(auto& self, auto&& field) {
    field("x", self.x);
    field("y", self.y);
    field("heading", self.heading);
    field("speed", self.speed);
  }
};

struct State {
  Ticks tick = 0;
  Outcome outcome = Outcome::playing;
  std::uint32_t seed = 1;
  Mode mode = Mode::campaign;
  Random random;
  Ship ship;
  std::int64_t farthest_x = 0;
  int lives = starting_lives;
  int fuel = full_tank / 2;
  int uncertainty = 2;  ///< An index into `position_spreads`.
  int ticks_to_jump = jump_period_ticks;
  int slow_ticks = 0;
  int safe_ticks = 0;
  int clock = 0;
  TakenBonuses taken;

  int position_spread() const { return position_spreads[uncertainty]; }
  int speed_spread() const { return uncertainty_product / position_spread(); }
  /// The farthest sector reached, counted from 1.
  int sector() const {
    const std::int64_t passed = farthest_x / from_px(sector_width);
    return static_cast<int>(std::min<std::int64_t>(
        passed + 1, mode == Mode::campaign ? sector_count : std::numeric_limits<int>::max()));
  }

  bool operator==(const State&) const = default;
  static void fields(auto& self, auto&& field) {
    field("tick", self.tick);
    field("outcome", self.outcome);
    field("seed", self.seed);
    field("mode", self.mode);
    field("random", self.random);
    field("ship", self.ship);
    field("farthest_x", self.farthest_x);
    field("lives", self.lives);
    field("fuel", self.fuel);
    field("uncertainty", self.uncertainty);
    field("ticks_to_jump", self.ticks_to_jump);
    field("slow_ticks", self.slow_ticks);
    field("safe_ticks", self.safe_ticks);
    field("clock", self.clock);
    field("taken", self.taken);
  }
};

struct Input {
  bool left = false;
  bool right = false;
  bool faster = false;
  bool slower = false;
  bool pointing = false;  ///< The ship turns towards `course`, as fast as it can.
  Angle course = 0;

  bool operator==(const Input&) const = default;
  static void fields(auto& self, auto&& field) {
    field("left", self.left);
    field("right", self.right);
    field("faster", self.faster);
    field("slower", self.slower);
    field("pointing", self.pointing);
    field("course", self.course);
  }
};

/// Something that happened, for the view to draw or play a sound for. The rules never read events.
struct Event {
  enum class What : std::uint8_t {
    sped_up,
    slowed_down,
    out_of_fuel,
    jumped,
    crashed,
    took_bonus,
    entered_sector,
    finished
  };

  What what = What::jumped;
  Point offset;  ///< How far a jump moved the ship, in subpixels.
  BonusKind bonus_kind = BonusKind::fuel;

  bool operator==(const Event&) const = default;
};

using Events = std::vector<Event>;

}  // namespace quartet::quantum
