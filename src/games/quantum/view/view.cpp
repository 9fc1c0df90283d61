#include "games/quantum/view/view.h"

#include "games/quantum/rules/rules.h"
#include "games/quantum/view/hud.h"
#include "games/quantum/view/sounds.h"
#include "run/simulation_of.h"

namespace quartet::quantum {

void View::react(const Simulation& simulation, Mixer& mixer) {
  const State& state = as<Rules>(simulation).state();
  const Events& events = as<Rules>(simulation).events();
  scene_.react(events, state);
  play_sounds(events, state, mixer);
  if (std::ranges::count(events, Event::What::entered_sector, &Event::what) > 0)
    gate_tick_ = state.tick;
}

void View::cut_to(const Simulation& simulation) {
  const State& state = as<Rules>(simulation).state();
  scene_.cut_to(state);
  gate_tick_ = state.tick;
}

void View::show_ghost(const Simulation& ghost) {
  const State& state = as<Rules>(ghost).state();
  scene_.show_ghost(state.outcome == Outcome::lost ? std::nullopt : std::optional(state.ship));
}

void View::draw(const Painter& painter, const Simulation& simulation, float /*progress*/) const {
  const State& state = as<Rules>(simulation).state();
  scene_.draw(painter, stage, state, world_of(state));
  draw_lives(painter.canvas, stage, state.lives);
  draw_progress(painter, state);
  // The name has a time limit, because a ship can stay near a gate for ever.
  if (state.tick - gate_tick_ < 5 * ticks_per_second) draw_sector_name(painter, state);
  draw_gauges(painter, stage, state);
}

}  // namespace quartet::quantum
