#pragma once

#include <cstdint>
#include <string_view>

#include "core/result.h"
#include "games/supaplex/rules/state.h"

namespace quartet::supaplex {

struct Rules {
  using Setup = supaplex::Setup;
  using State = supaplex::State;
  using Input = supaplex::Input;
  using Event = supaplex::Event;

  static constexpr std::string_view id = "supaplex";
  static constexpr int version = 1;

  static State start(const Setup& setup);
  static void step(State& state, Input input, Events& events);
  static Status status(const State& state);
  static Result<> check(const Setup& setup);
  static Result<> check(const State& state);
};

/// Whether the hero will heed the input of the coming tick.
bool hero_ready(const State& state);

enum class Prospect : std::uint8_t { open, no_exit, too_few_electrons };

/// Tells a level that plainly cannot be won any more. `open` is no promise that it can.
Prospect prospect(const State& state);

}  // namespace quartet::supaplex
