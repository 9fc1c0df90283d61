#pragma once

#include "core/result.h"
#include "core/rules_info.h"
#include "games/invaders/rules/state.h"

namespace quartet::invaders {

struct Rules {
  using Setup = invaders::Setup;
  using State = invaders::State;
  using Input = invaders::Input;
  using Event = invaders::Event;

  static constexpr RulesInfo info{.game = "invaders", .latest_version = 3};

  static void tune(Setup& setup);
  static State start(const Setup& setup);
  static void step(State& state, Input input, Events& events);
  static Status status(const State& state);
  static Result<> check(const Setup& setup);
  static Result<> check(const State& state);
};

}  // namespace quartet::invaders
