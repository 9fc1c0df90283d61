#pragma once

#include "core/result.h"
#include "core/rules_info.h"
#include "games/bricks/rules/state.h"

namespace quartet::bricks {

inline constexpr int top_speed = 48;  // sub-steps a tick

struct Rules {
  using Setup = bricks::Setup;
  using State = bricks::State;
  using Input = bricks::Input;
  using Event = bricks::Event;

  static constexpr RulesInfo info{.game = "bricks", .latest_version = 3};

  static void tune(Setup& setup);
  static State start(const Setup& setup);
  static void step(State& state, Input input, Events& events);
  static Status status(const State& state);
  static Result<> check(const Setup& setup);
  static Result<> check(const State& state);
};

/// The lowest row that has a block, or -1.
int lowest_row(const Blocks& blocks);

/// How many sub-steps a tick a shot of that age makes. It changes the wait, and never the result.
int speed_at(int age_ticks);

}  // namespace quartet::bricks
