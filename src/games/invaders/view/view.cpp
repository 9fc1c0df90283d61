#include "games/invaders/view/view.h"

#include <cstdlib>

#include "games/invaders/rules/rules.h"
#include "games/invaders/view/actors.h"
#include "games/invaders/view/art.h"
#include "games/invaders/view/carrier.h"
#include "games/invaders/view/hud.h"
#include "games/invaders/view/sky.h"
#include "games/invaders/view/sounds.h"
#include "run/simulation_of.h"

namespace quartet::invaders {

void View::blow_up(Point at, int side, std::span<const Color> shades) {
  effects_.fireballs.emit(at, side);
  effects_.ripples.emit(at, 3 * side, 20, shades.back());
  effects_.particles.emit(
      {.shades = shades, .count = 2 * side, .speed = 4.5F, .life_ticks = 50, .side = 3}, at);
}

void View::show(const Event& event, const State& state) {
  using enum Event::What;
  const auto team = look_of_player(event.player).shades;
  const auto spray = [&](std::span<const Color> shades, int count, float speed) {
    effects_.particles.emit({.shades = shades, .count = count, .speed = speed, .life_ticks = 14},
                            event.at);
  };
  switch (event.what) {
    case fighter_fired: spray(team, 5, 1.4F); break;
    case gun_jammed: spray(ink::steel, 7, 0.9F); break;
    case shield_hit: spray(ink::green, 6, 3); break;
    case bomb_split: effects_.fireballs.emit(event.at, 10); break;
    case shot_landed: spray(ink::copper, 6, 1.2F); break;
    case escort_launched: spray(ink::green, 14, 2); break;
    case alien_killed: {
      const auto shades = look_of(event.species).shades;
      effects_.particles.emit({.shades = shades,
                               .count = 26,
                               .speed = 2.4F,
                               .gravity = 0.04F,
                               .life_ticks = 34,
                               .side = 4,
                               .scatter = 8},
                              event.at);
      effects_.ripples.emit(event.at, 18, 10, ink::white);
      effects_.captions.emit(std::to_string(event.points), event.at, shades.back(), 28);
      break;
    }
    case fighter_hit:
      blow_up(event.at, state.lives == 0 ? 40 : 24, team);
      effects_.shake.start(5);
      hurt_ticks_ = 12;
      break;
    case swarm_landed:
      for (const Fighter& fighter : state.fighters) blow_up(to_px(fighter.at()), 40, ink::copper);
      effects_.shake.start(7);
      hurt_ticks_ = 12;
      break;
    case bonus_ship_killed:
      blow_up(event.at, 22, ink::yellow);
      effects_.captions.emit(std::to_string(event.points), event.at + Point{0, 22}, ink::yellow[2],
                             70);
      break;
    case power_gained: {
      const Color color = is_penalty(event.power) ? style::bad : style::good;
      const Point fighter = to_px(state.fighters[event.player].at());
      for (const Point at : {event.at, fighter}) effects_.ripples.emit(at, 34, 20, color);
      effects_.captions.emit(name_of(event.power), fighter - Point{0, 26}, color, 80);
      if (event.points > 0)
        effects_.captions.emit(std::to_string(event.points), event.at, ink::yellow[2]);
      break;
    }
    case boss_hit:
      spray(ink::yellow, 9, 2.4F);
      boss_flash_ticks_ = 4;
      break;
    case boss_enraged:
      for (const int x : {-70, 0, 70}) blow_up(event.at + Point{x, 0}, 30, ink::violet);
      effects_.shake.start(5);
      break;
    case beam_fired: effects_.shake.start(3); break;
    case boss_killed:
      wreck_ = event.at;
      wreck_ticks_left_ = wreck_ticks;
      break;
    default: break;
  }
}

void View::react(const Simulation& simulation, Mixer& mixer) {
  const State& state = as<Rules>(simulation).state();
  const Events& events = as<Rules>(simulation).events();
  for (const Event& event : events) show(event, state);
  play_sounds(events, state, mixer);
  last_seen_ = state.tick;
  if (state.interlude_ticks > 0) level_start_ = state.tick;
  // The stars race between levels, speeding up and slowing down again.
  star_speed_ = 1 + std::min(state.interlude_ticks, interlude_ticks - state.interlude_ticks) / 2;
}

void View::cut_to(const Simulation& simulation) {
  const State& state = as<Rules>(simulation).state();
  effects_.clear();
  star_travel_ =
      std::max<Ticks>(0, star_travel_ + state.tick - std::exchange(last_seen_, state.tick));
  star_speed_ = 1;
  level_start_ = boss_flash_ticks_ = hurt_ticks_ = wreck_ticks_left_ = 0;
}

// Small explosions run over the boss's hull, and then a large one destroys it.
void View::burn_wreck() {
  if (--wreck_ticks_left_ == 0) {
    for (int x = -90; x <= 90; x += 30)
      blow_up(wreck_ + Point{x, 0}, 74 - std::abs(x) / 3, ink::violet);
    effects_.ripples.emit(wreck_, 420, 50, ink::white);
    effects_.shake.start(9);
  } else if (wreck_ticks_left_ % 6 == 0) {
    const Point place{random_.between(-100, 100), random_.between(-24, 28)};
    effects_.fireballs.emit(wreck_ + place, random_.between(16, 34));
    effects_.shake.start(2);
  }
}

void View::tick() {
  ++time_;
  star_travel_ += star_speed_;
  count_down(boss_flash_ticks_);
  count_down(hurt_ticks_);
  if (wreck_ticks_left_ > 0) burn_wreck();
  effects_.tick();
}

void View::draw(const Painter& painter, const Simulation& simulation, float /*progress*/) const {
  const State& state = as<Rules>(simulation).state();
  Canvas& canvas = painter.canvas;
  const Point origin = effects_.shake.offset(painter.effect_options.shake);
  draw_sky(canvas, state.level, star_travel_ / 3, star_speed_ - 1);
  if (state.facing_boss() || wreck_ticks_left_ > 0)
    draw_carrier(canvas, origin, state, time_,
                 painter.effect_options.flashing && boss_flash_ticks_ > 0);
  draw_aliens(painter, origin, state, state.tick - level_start_);
  for (int player = 0; player < state.players() && state.outcome != Outcome::lost; ++player) {
    draw_fighter(painter, origin, state, player);
  }
  if (state.facing_boss()) draw_carrier_weapons(canvas, origin, state);
  effects_.draw(painter, origin, arena);
  // Shots and targets are drawn after the effects, so that an effect never hides them.
  if (state.outcome == Outcome::playing) {
    draw_prizes(canvas, origin, state);
    draw_missiles(canvas, origin, state);
  }
  if (painter.effect_options.flashing && hurt_ticks_ > 0)
    canvas.tint(stage, ink::red[1], 2 * hurt_ticks_);
  draw_announcement(painter, state);
  draw_hud(painter, state);
}

}  // namespace quartet::invaders
