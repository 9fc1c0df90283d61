#pragma once

#include <concepts>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "core/fields.h"
#include "core/result.h"
#include "core/status.h"

namespace quartet {

template <class T>
concept Storable = HasFields<T> && std::regular<T>;

/// All that the rest of the program knows of a game's rules: a pure function of a setup and one
/// input a tick. A default `Input` is a player who does nothing.
template <class R>
concept GameRules =
    Storable<typename R::Setup> && Storable<typename R::State> && Storable<typename R::Input> &&
    requires(const typename R::Setup& setup, typename R::State& state, typename R::Input input,
             std::vector<typename R::Event>& events) {
      { R::id } -> std::convertible_to<std::string_view>;
      // Goes up whenever the same inputs would lead to another state.
      { R::version } -> std::convertible_to<int>;
      { R::start(setup) } -> std::same_as<typename R::State>;
      // Runs one tick and appends what happened. Does nothing once the game is won or lost.
      R::step(state, input, events);
      { R::status(state) } -> std::same_as<Status>;
      // These pass only what is safe to start, step and draw.
      { R::check(setup) } -> std::same_as<Result<>>;
      { R::check(state) } -> std::same_as<Result<>>;
    };

/// Plays in a person's place: gives the next tick's input, or nothing once it has run out.
template <GameRules R>
using Pilot = std::function<std::optional<typename R::Input>(const typename R::State&)>;

}  // namespace quartet
