#include "games/invaders/view/view.h"

#include <utility>

#include "games/invaders/rules/rules.h"
#include "games/invaders/view/actors.h"
#include "games/invaders/view/carrier.h"
#include "games/invaders/view/hud.h"
#include "games/invaders/view/interlude.h"
#include "games/invaders/view/missiles.h"
#include "games/invaders/view/sky.h"
#include "games/invaders/view/sounds.h"
#include "run/simulation_of.h"

namespace quartet::invaders {

void View::react(const Simulation& simulation, Mixer& mixer) {
  const State& state = as<Rules>(simulation).state();
  const Events& events = as<Rules>(simulation).events();
  effects_.react(events, state);
  play_sounds(events, state, mixer);
  last_seen_ = state.tick;
  if (state.interlude_ticks > 0) level_start_ = state.tick;
  // The stars race between levels, speeding up and slowing down again.
  star_speed_ = 1 + std::min({state.interlude_ticks, interlude_age(state), 90}) / 2;
}

void View::cut_to(const Simulation& simulation) {
  const State& state = as<Rules>(simulation).state();
  effects_ = {};
  star_travel_ =
      std::max<Ticks>(0, star_travel_ + state.tick - std::exchange(last_seen_, state.tick));
  star_speed_ = 1;
  level_start_ = 0;
}

void View::show_ghost(const Simulation* ghost) {
  ghost_score_ = ghost != nullptr ? std::optional(ghost->status().score) : std::nullopt;
}

void View::tick() {
  ++time_;
  star_travel_ += star_speed_;
  effects_.tick();
}

void View::draw(const Painter& painter, Rect /*room*/, const Simulation& simulation,
                float /*progress*/) const {
  const State& state = as<Rules>(simulation).state();
  Canvas& canvas = painter.canvas;
  const Point origin = effects_.origin(painter.effect_options);
  const Ticks level_ticks = state.tick - level_start_;
  draw_sky(canvas, state.level, star_travel_ / 3, star_speed_ - 1);
  // The sky fades to black and back as it changes from one level to the next.
  const Ticks from_change = state.interlude_ticks > 0 ? state.interlude_ticks : level_ticks;
  if (level_start_ > 0 && from_change < tally_closing_ticks)
    canvas.tint(old_stage, ink::black,
                100 - 100 * static_cast<int>(from_change) / tally_closing_ticks);
  draw_landing_line(canvas, origin, state);

  if (state.facing_boss() || effects_.is_boss_burning()) {
    draw_carrier(canvas, origin, state, time_,
                 painter.effect_options.flashing && effects_.is_boss_flashing());
  }
  draw_lances(canvas, origin, state);
  draw_aliens(painter, origin, state, level_ticks);
  if (state.outcome != Outcome::lost) draw_fighters(painter, origin, state);
  if (state.facing_boss()) draw_carrier_weapons(canvas, origin, state);
  effects_.draw(painter, origin);
  draw_level_title(painter, state, level_ticks);
  // Shots and targets are drawn after the effects, so that an effect never hides them.
  if (state.outcome == Outcome::playing) {
    draw_prizes(painter, origin, state);
    draw_missiles(canvas, origin, state);
  }
  effects_.draw_glare(painter);
  draw_interlude(painter, state);
  draw_hud(painter, state);
  if (ghost_score_) draw_rival_score(painter, state, *ghost_score_);
}

}  // namespace quartet::invaders
