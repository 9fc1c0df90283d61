#pragma once

#include <optional>

#include "audio/mixer.h"
#include "games/quantum/view/scene.h"

namespace quartet::quantum {

/// All that is seen and heard of a race.
class View {
 public:
  static constexpr Theme theme = ink::violet;

  explicit View(const Setup& /*setup*/) {}

  void react(const Events& events, const State& state, Mixer& mixer);
  void cut_to(const State& state);
  /// Another race in the same world, to be seen beside this one.
  void show_ghost(const State& ghost) {
    scene_.show_ghost(ghost.outcome == Outcome::lost ? std::nullopt : std::optional(ghost.ship));
  }
  void tick() { scene_.tick(); }
  void draw(const Painter& painter, const State& state) const;

 private:
  Scene scene_;
  Ticks gate_tick_ = 0;  // When the last gate was passed, as far as this view has seen.
};

}  // namespace quartet::quantum
