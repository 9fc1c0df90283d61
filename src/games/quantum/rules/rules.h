#pragma once

#include "core/result.h"
#include "core/rules_info.h"
#include "games/quantum/rules/state.h"

namespace quartet::quantum {

inline constexpr int safety_ticks = 3 * ticks_per_second / 2;
inline constexpr int slow_motion_ticks = 42;
inline constexpr int bonus_radius = 11;  // px
inline constexpr int fuel_per_bonus = 100;

struct Rules {
  using Setup = quantum::Setup;
  using State = quantum::State;
  using Input = quantum::Input;
  using Event = quantum::Event;

  static constexpr RulesInfo info{.game = "quantum", .latest_version = 3};

  static void tune(Setup& setup);
  static State start(const Setup& setup);
  static void step(State& state, Input input, Events& events);
  static Status status(const State& state);
  static Result<> check(const Setup& setup);
  static Result<> check(const State& state);
};

/// The highest sector that a run of that mode can start in, or the number of trials.
int last_level_of(Mode mode);

/// The world that the state flies in. The state owns it, so copy it if it must outlive the state.
/// Using it fills the state's cache, so two threads each need their own copy of the state.
const World& world_of(const State& state);

/// `Rules::step`, in any world.
void step_in(const World& world, State& state, Input input, Events& events);

/// The obstacle of the chunk that the ship touches, or null. `at` is from the chunk's left end.
const Obstacle* obstacle_hit(const Chunk& chunk, Point at, Angle heading, int clock);

}  // namespace quartet::quantum
