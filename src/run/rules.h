#pragma once

#include <concepts>
#include <functional>
#include <optional>
#include <vector>

#include "core/fields.h"
#include "core/result.h"
#include "core/rules_info.h"
#include "core/status.h"

namespace quartet {

template <class T>
concept Storable = HasFields<T> && std::regular<T>;

/// The contract of a rule set: a pure function of a setup and one input a tick. One body of code
/// plays every version. A default `Input` is a player who does nothing.
///
/// Two more functions are optional:
///   `tune(Setup&)` fills in the numbers and switches of the version `setup.rules`.
///   `is_decided(const State&)` is true once the player can no longer change the outcome, if that
///   can be before the game ends. With no more input the game must then end by itself.
template <class R>
concept GameRules =
    Storable<typename R::Setup> && Storable<typename R::State> && Storable<typename R::Input> &&
    requires(const typename R::Setup& setup, typename R::State& state, typename R::Input input,
             std::vector<typename R::Event>& events) {
      { R::info } -> std::convertible_to<RulesInfo>;
      // The version to play. It is not a listed field, as files store it beside the setup.
      { setup.rules } -> std::convertible_to<int>;
      { R::start(setup) } -> std::same_as<typename R::State>;
      // Runs one tick and appends what happened. Does nothing once the game is won or lost.
      R::step(state, input, events);
      { R::status(state) } -> std::same_as<Status>;
      // The checks accept only what is safe to start, step and draw.
      { R::check(setup) } -> std::same_as<Result<>>;
      { R::check(state) } -> std::same_as<Result<>>;
    };

/// Rules for several players: the state counts them, and the input has a part for each.
template <class R>
concept Multiplayer = requires(const typename R::State& state, typename R::Input input) {
  state.players();
  input.of(0);
};

/// Gives a setup with the same choices (seed, level, mode) under another version of the rules.
template <GameRules R>
typename R::Setup with_version(typename R::Setup setup, int version = R::info.latest_version) {
  setup.rules = version;
  if constexpr (requires { R::tune(setup); }) R::tune(setup);
  return setup;
}

/// A bot or a script. It returns the next tick's input, or nullopt once it has run out.
template <GameRules R>
using Pilot = std::function<std::optional<typename R::Input>(const typename R::State&)>;

}  // namespace quartet
