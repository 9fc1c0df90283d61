// The part of `FlightView` that follows the rules from tick to tick.

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "games/quantum/view/figures.h"
#include "games/quantum/view/flight_view.h"

namespace quartet::quantum {

Point FlightView::ship_in_effects(const State& state) const {
  return {static_cast<int>(state.ship.x / subpixels - anchor_x_), to_px(state.ship.y)};
}

void FlightView::react(const Events& events, const State& state) {
  constexpr std::int64_t anchor_range = 1'000'000;
  if (const std::int64_t x = state.ship.x / subpixels; std::abs(x - anchor_x_) > anchor_range) {
    anchor_x_ = x;
    trail_.clear();
  }
  thrust_ = 0;
  for (const Event& event : events) show(event, state);
  trail_.push_front(ship_in_effects(state) - towards(state.ship.heading, tail_offset));
  if (std::ssize(trail_) > trail_length) trail_.pop_back();
  ease_lead(state);
  poses_.add(state.tick, pose_of(state));
  clock_step_ = (state.clock - std::exchange(clock_, state.clock) + clock_period) % clock_period;
  if (collapse_ticks_ == 1) effects_.ripples.emit(ship_in_effects(state), 30, 14, ink::white);
}

void FlightView::ease_lead(const State& state) {
  const int lead = cruising_lead + std::max(0, state.ship.burst) / 4;
  lead_.x += (towards(state.ship.heading, from_px(lead)).x - lead_.x) / 50;
  lead_.y = lead_.y * 15 / 16;
}

void FlightView::cut_to(const State& state) {
  effects_.clear();
  captions_ = {};
  trail_.clear();
  anchor_x_ = state.ship.x / subpixels;
  lead_.y = collapse_ticks_ = thrust_ = clock_step_ = 0;
  clock_ = state.clock;
  ease_lead(state);
  poses_ = {};
  poses_.add(state.tick, pose_of(state));
}

void FlightView::show_ghost(const State* ghost) {
  if (ghost != nullptr) {
    ghost_.add(ghost->tick, ghost->ship);
  } else {
    ghost_ = {};
  }
}

void FlightView::tick() {
  ++time_;
  count_down(collapse_ticks_);
  effects_.tick();
  captions_.tick();
}

// Shows one caption at a time.
void FlightView::say(Phrase words, Color color) {
  captions_ = {};
  if (words_ == Words::shown) captions_.emit(words, {}, color, 44);
}

void FlightView::show(const Event& event, const State& state) {
  using enum Event::What;
  const Point ship = ship_in_effects(state);
  const auto burst = [&](std::span<const Color> shades, int count, float speed) {
    effects_.particles.emit(
        {.shades = shades, .count = count, .speed = speed, .life_ticks = 44, .side = 3}, ship);
  };
  const auto sparks = [&](int count, float speed) {
    effects_.particles.emit(
        {.shades = ink::yellow, .count = count, .speed = speed, .life_ticks = 22},
        ship + to_px(event.offset));
  };
  switch (event.what) {
    case sped_up:
    case boosted: thrust_ = 1; break;
    case slowed_down: thrust_ = -1; break;
    case out_of_fuel:
      effects_.particles.emit({.shades = ink::steel, .count = 1, .speed = 0.6F}, ship);
      break;
    case jumped:
      // The camera stays where it was, so that the ship appears to jump and not the world.
      lead_ = lead_ - event.offset;
      poses_.now.lead = poses_.now.lead - event.offset;
      poses_.now.ship.x += event.offset.x;
      poses_.now.ship.y += event.offset.y;
      collapsing_ = ship - to_px(event.offset);
      collapsing_radius_ = state.position_spread();
      collapse_ticks_ = total_collapse_ticks;
      trail_.clear();
      break;
    case crashed:
      effects_.fireballs.emit(ship, state.lives == 0 ? 44 : 20);
      effects_.ripples.emit(ship, 70, 20, ink::red[3]);
      effects_.shake.start(5);
      burst(ink::blue, 40, 4);
      break;
    case took_bonus:
      burst(shades_of(event.bonus_kind), 22, 2.4F);
      effects_.ripples.emit(ship, 40, 16, shades_of(event.bonus_kind).back());
      say(name_of(event.bonus_kind), shades_of(event.bonus_kind).back());
      break;
    case finished:
      for (const BonusKind bonus_kind :
           {BonusKind::sharp_position, BonusKind::sharp_speed, BonusKind::life, BonusKind::fuel})
        burst(shades_of(bonus_kind), 80, 9);
      effects_.ripples.emit(ship, 460, 60, ink::white);
      break;
    case grazed:
      sparks(16, 3.4F);
      effects_.ripples.emit(ship + to_px(event.offset), 14, 8, ink::white);
      break;
    case took_mote: sparks(4, 1.4F); break;
    case threaded:
      sparks(26, 4.5F);
      effects_.ripples.emit(ship, 46, 14, ink::yellow[2]);
      say(Phrase("Threaded!"), ink::yellow[2]);
      break;
    case landed_cleanly:
    case tunnelled:
      sparks(state.position_spread() / 2, 5);
      effects_.ripples.emit(ship, 30 + state.position_spread(), 26, ink::yellow[2]);
      say(event.what == tunnelled ? Phrase("Tunnelled!") : Phrase("Clean landing!"),
          ink::yellow[2]);
      break;
    case bumped:
      effects_.ripples.emit(ship, 36, 16, ink::blue[4]);
      effects_.shake.start(2);
      break;
    case mired:
      if (state.tick % 3 == 0) effects_.particles.emit({.shades = ink::green, .count = 1}, ship);
      break;
    case chase_began:
      effects_.shake.start(3);
      say(Phrase("Full speed!"), ink::red[3]);
      break;
    case escaped:
      effects_.ripples.emit(ship - Point{140, 0}, 200, 30, ink::red[2]);
      say(Phrase("Escaped!"), ink::white);
      break;
    case entered_sector:
    case passed_split: break;
  }
}

}  // namespace quartet::quantum
