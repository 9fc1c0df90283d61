#include "games/invaders/view/view.h"

#include <utility>

#include "games/invaders/rules/interlude.h"
#include "games/invaders/rules/rules.h"
#include "games/invaders/view/actors.h"
#include "games/invaders/view/cards.h"
#include "games/invaders/view/carrier.h"
#include "games/invaders/view/coach.h"
#include "games/invaders/view/hud.h"
#include "games/invaders/view/missiles.h"
#include "games/invaders/view/motion.h"
#include "games/invaders/view/sky.h"
#include "games/invaders/view/sounds.h"
#include "gfx/motion.h"
#include "gfx/regions.h"
#include "gfx/shapes.h"
#include "model/daily_event.h"
#include "run/simulation_of.h"

namespace quartet::invaders {

void View::react(const Simulation& simulation, Mixer& mixer) {
  const State& state = as<Rules>(simulation).state();
  const Events& events = as<Rules>(simulation).events();
  effects_.react(events, state);
  play_sounds(events, state, mixer);
  std::swap(before_, seen_);
  seen_ = state;
  if (state.interlude_ticks > 0) level_start_ = state.tick;
  // The stars race between levels, speeding up and slowing down again.
  star_speed_ = 1 + std::min({state.interlude_ticks, interlude_age(state), 90}) / 2;
}

void View::cut_to(const Simulation& simulation) {
  const State& state = as<Rules>(simulation).state();
  effects_ = {};
  star_travel_ = std::max<Ticks>(0, star_travel_ + state.tick - seen_.tick);
  before_ = seen_ = state;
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

// The sky stands on the bottom of the room, over a plain floor. On a wide stage it is dimmed
// outside the frame.
void View::draw_backdrop(const FieldOverlay& overlay, Rect room, const State& state,
                         float progress) const {
  constexpr int outside_dimming_percent = 40;
  constexpr int contrast_dimming_percent = 60;
  const auto& [painter, canvas, layout] = overlay;
  const Rect sky = layout.in_field_px(painter.stage.strip(0, room.bottom()));
  const Rect frame = layout.in_field_px(layout.frame);
  const Ticks travel = star_travel_ - quartet::between(star_speed_, 0, progress, star_speed_);
  draw_sky(canvas, layout.in_field_px(room), state.level, travel / 3, star_speed_ - 1);
  // The sky fades to black and back as it changes from one level to the next.
  const Ticks from_change =
      state.interlude_ticks > 0 ? state.interlude_ticks : state.tick - level_start_;
  if (level_start_ > 0 && from_change < tally_closing_ticks)
    canvas.tint(sky, ink::black, 100 - 100 * static_cast<int>(from_change) / tally_closing_ticks);
  if (painter.effect_options.high_contrast) canvas.tint(sky, ink::black, contrast_dimming_percent);
  for (const Rect outside : parts_around(frame, sky)) {
    if (!painter.stage.is_upright()) canvas.tint(outside, ink::black, outside_dimming_percent);
  }
  painter.canvas.fill(painter.stage.strip(room.bottom(), painter.stage.height), ink::night[1]);
  for (int gap = 1; gap <= layout.shrink; ++gap)
    draw_outline(canvas, frame.inset(-gap), ink::green[2]);
}

void View::draw_field(const Painter& field, const FieldOverlay& overlay, const State& state,
                      float progress) const {
  const BattleLayout& layout = overlay.layout;
  const bool has_fine_pixels = layout.shrink > 1;
  const Point corner = layout.origin * layout.shrink;
  const Point origin = corner + effects_.shake(field.effect_options);
  const Ticks level_ticks = state.tick - level_start_;
  // Aliens come and go beyond the field's edges, so they slide in from under the frame.
  const Canvas::Clip clip(field.canvas, layout.in_field_px(layout.frame));
  draw_landing_line(field.canvas, origin, state);
  if (state.facing_boss() || effects_.is_boss_burning()) {
    draw_carrier(field.canvas, origin, state, time_,
                 field.effect_options.flashing && effects_.is_boss_flashing());
  }
  draw_lances(field, origin, state);
  draw_aliens(field, origin, state, level_ticks);
  if (state.outcome != Outcome::lost) draw_fighters(field, origin, state);
  if (state.facing_boss()) draw_carrier_weapons(field, origin, state);
  effects_.draw(field, origin, progress, has_fine_pixels);
  draw_level_title(overlay, state, level_ticks);
  // Shots and targets are drawn after the effects, so that an effect never hides them.
  if (state.outcome == Outcome::playing) {
    const Font& font = has_fine_pixels ? Font::heading() : Font::small();
    draw_prizes(field, origin, state, font);
    draw_team_threats(field, origin, state, font);
    draw_missiles(field, origin, state);
  }
  effects_.draw_glare(field);
  draw_field_gauges(field.canvas, corner, state);
}

void View::draw(const Painter& painter, Rect room, const Simulation& simulation,
                float progress) const {
  const State& now = as<Rules>(simulation).state();
  std::optional<State> moving;
  if (progress < 1 && before_.tick + 1 == now.tick) moving = state_between(before_, now, progress);
  const State& state = moving ? *moving : now;

  const BattleLayout layout = lay_out_battle(painter.stage, room);
  const Painter field =
      layout.shrink > 1 ? painter.fine(painter.stage.strip(0, room.bottom())) : painter;
  const FieldOverlay overlay{painter, field.canvas, layout};
  painter.mark_field(layout.field());
  draw_backdrop(overlay, room, state, progress);
  draw_coach(painter, layout, state);
  draw_field(field, overlay, state, progress);
  draw_hud(painter, layout, state,
           event_of(simulation) != nullptr ? painter.tr(Phrase("Wave {0}/{1}"), state.swarm.waves,
                                                        std::ssize(state.plan().waves))
                                           : name_of_level(state, state.level, painter.tr));
  (is_picking(state) || state.pick_ticks > 0 ? draw_cards : draw_interlude)(overlay, state);
  if (ghost_score_) draw_rival_score(painter, layout, state, *ghost_score_);
}

}  // namespace quartet::invaders
