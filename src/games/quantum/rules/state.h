#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "core/fields.h"
#include "core/status.h"
#include "games/quantum/rules/course.h"
#include "games/quantum/rules/taken_bonuses.h"
#include "games/quantum/rules/tuning.h"
#include "games/quantum/rules/world_cache.h"

namespace quartet::quantum {

inline constexpr int least_speed = 100;  // px/s
inline constexpr int top_speed = 320;    // px/s
inline constexpr int starting_lives = 5;
/// A unit of fuel changes the speed by 1 px/s.
inline constexpr int full_tank = 600;
inline constexpr int starting_fuel = full_tank / 2;
/// A boost leaves this much in the tank, so that a held key never costs the ship its brakes.
inline constexpr int fuel_reserve = full_tank / 3;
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
  int sector = 1;  ///< The starting sector, or the number of the trial.
  int rules = 1;   ///< The version to play.
  Tuning tuning;

  bool operator==(const Setup&) const = default;
  static void fields(auto& self, auto&& field) {
    field("seed", self.seed);
    field("mode", self.mode);
    field("sector", self.sector);
    field("tuning", self.tuning, Since{2});
  }
};

struct Ship {
  std::int64_t x = 0;  ///< In subpixels from the start line.
  int y = 0;           ///< In subpixels.
  Angle heading = 0;
  int speed = 180;  ///< In px/s.
  /// Speed that daring has added to that, or a crash has taken off. It wears off.
  int burst = 0;
  int held_ticks = 0;  ///< How long a barrier has held it since the last jump.

  /// The ship's position relative to the left end of `chunk`, which must be nearby.
  Point in_chunk(std::int64_t chunk) const { return {static_cast<int>(x - start_of(chunk)), y}; }

  bool operator==(const Ship&) const = default;
  static void fields(auto& self, auto&& field) {
    field("x", self.x);
    field("y", self.y);
    field("heading", self.heading);
    field("speed", self.speed);
    field("burst", self.burst, Since{2});
    field("held_ticks", self.held_ticks, Since{2});
  }
};

/// What a player has dared so far.
struct Daring {
  std::int64_t grazes = 0;
  std::int64_t threads = 0;
  std::int64_t landings = 0;  ///< Clean landings from a cloud that is large enough to pay.
  std::int64_t motes = 0;
  // The x from which the next graze and the next thread count, so that neither can be farmed.
  std::int64_t graze_x = 0;
  std::int64_t thread_x = 0;
  /// The motes taken in the last two chunks, each as chunk × `most_motes` + index. Those of earlier
  /// chunks have faded, so no more need be stored.
  std::vector<std::int64_t> taken_motes;

  bool operator==(const Daring&) const = default;
  static void fields(auto& self, auto&& field) {
    field("grazes", self.grazes);
    field("threads", self.threads);
    field("landings", self.landings);
    field("motes", self.motes);
    field("graze_x", self.graze_x);
    field("thread_x", self.thread_x);
    field("taken_motes", self.taken_motes);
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
  int fuel = starting_fuel;
  int uncertainty = 2;  ///< An index into `position_spreads`.
  int ticks_to_jump = jump_period_ticks;
  int slow_ticks = 0;
  int safe_ticks = 0;
  int clock = 0;
  TakenBonuses taken;
  Tuning tuning;
  int trial = 0;  ///< The trial's number, if the mode is `trial`.
  Daring daring;
  std::int64_t chaser_x = 0;       ///< The front of the collapse that pursues the ship, or 0.
  std::vector<Ticks> splits;       ///< When each quarter of a trial was passed.
  bool awaits_pilot = false;       ///< The ship is on the runway, and has had no input yet.
  mutable WorldCache world_cache;  ///< For `world_of`. Neither stored nor hashed.

  Course course() const { return {seed, mode, trial, tuning}; }
  /// The y at which the field begins, in px.
  int field_top() const { return tuning.has_jungle ? jungle_top : 0; }
  int position_spread() const { return position_spreads[uncertainty]; }
  int speed_spread() const { return uncertainty_product / position_spread(); }
  /// The farthest sector reached, counted from 1. A trial counts as the sector of its number.
  int sector() const {
    if (mode == Mode::trial) return trial;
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
    field("tuning", self.tuning, Since{2});
    field("trial", self.trial, Since{2});
    field("daring", self.daring, Since{2});
    field("chaser_x", self.chaser_x, Since{2});
    field("splits", self.splits, Since{2});
    field("awaits_pilot", self.awaits_pilot, Since{3});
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

/// What a life was lost to.
struct Crash {
  enum class How : std::uint8_t { flew_into, jumped_into, caught };

  How how = How::flew_into;
  ObstacleKind obstacle_kind = ObstacleKind::plain;

  bool operator==(const Crash&) const = default;
};

/// Something that happened, for the view to draw or play a sound for. The rules never read events.
struct Event {
  enum class What : std::uint8_t {
    sped_up,
    boosted,
    slowed_down,
    out_of_fuel,
    jumped,
    crashed,
    took_bonus,
    entered_sector,
    finished,
    grazed,
    threaded,
    took_mote,
    landed_cleanly,
    tunnelled,
    bumped,
    mired,
    chase_began,
    escaped,
    passed_split,
  };

  What what = What::jumped;
  /// In subpixels: how far a jump moved the ship, or where a graze or a mote is from the ship.
  Point offset;
  BonusKind bonus_kind = BonusKind::fuel;
  Crash crash;

  bool operator==(const Event&) const = default;
};

using Events = std::vector<Event>;

}  // namespace quartet::quantum
