#pragma once

#include <concepts>
#include <vector>

#include "audio/mixer.h"
#include "input/bindings.h"
#include "run/rules.h"
#include "ui/painter.h"

// What the shell asks of a game, besides its `GameRules`.

namespace quartet {

/// All that is seen and heard of a run.
template <class View, class R>
concept GameView =
    std::constructible_from<View, const typename R::Setup&> &&
    requires(View view, const typename R::State& state,
             const std::vector<typename R::Event>& events, Mixer& mixer, const Painter& painter) {
      { View::theme } -> std::convertible_to<Theme>;
      // After each tick of the rules.
      view.react(events, state, mixer);
      // After a rewind or a seek, when effects under way no longer belong.
      view.cut_to(state);
      // Moves the effects on, even while the rules stand still.
      view.tick();
      std::as_const(view).draw(painter, state);
    };

/// Turns a player's actions into one input a tick. A default one has nothing held.
template <class Controls, class R>
concept GameControls = std::semiregular<Controls> && requires(Controls controls, ActionEvent event,
                                                              const typename R::State& state) {
  // With `pause_binding()` and `rewind_binding()` among them.
  { Controls::bindings() } -> std::same_as<const Bindings&>;
  controls.on_action(event);
  { controls.take(state) } -> std::same_as<typename R::Input>;
};

}  // namespace quartet
