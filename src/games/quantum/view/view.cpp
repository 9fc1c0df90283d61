#include "games/quantum/view/view.h"

#include "games/quantum/rules/rules.h"
#include "games/quantum/view/hud.h"
#include "games/quantum/view/sounds.h"

namespace quartet::quantum {

void View::react(const Events& events, const State& state, Mixer& mixer) {
  scene_.react(events, state);
  play_sounds(events, state, mixer);
}

void View::draw(const Painter& painter, const State& state) const {
  scene_.draw(painter, stage, state, world_of(state));
  draw_lives(painter.canvas, stage, state.lives);
  draw_progress(painter, state);
  draw_gauges(painter, stage, state);
}

}  // namespace quartet::quantum
