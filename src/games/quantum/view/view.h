#pragma once

#include "audio/mixer.h"
#include "games/quantum/view/scene.h"

namespace quartet::quantum {

/// All that is seen and heard of a race.
class View {
 public:
  explicit View(const Setup& /*setup*/) {}

  void react(const Events& events, const State& state, Mixer& mixer);
  void tick() { scene_.tick(); }
  void draw(const Painter& painter, const State& state) const;

 private:
  Scene scene_;
};

}  // namespace quartet::quantum
