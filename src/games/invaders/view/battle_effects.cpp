#include "games/invaders/view/battle_effects.h"

#include <cstdlib>

#include "games/invaders/rules/bullets.h"
#include "games/invaders/rules/scoring.h"
#include "games/invaders/view/art.h"
#include "games/invaders/view/cards.h"
#include "games/invaders/view/carrier.h"
#include "gfx/shapes.h"

namespace quartet::invaders {
namespace {

void draw_lightning(Canvas& canvas, Point from, Point to, Random random) {
  constexpr int kinks = 4;
  Point last = from;
  for (int kink = 1; kink <= kinks; ++kink) {
    Point next = from + (to - from) * kink / kinks;
    if (kink < kinks) next = next + Point{random.between(-5, 5), random.between(-5, 5)};
    draw_line(canvas, last + Point{1, 1}, next + Point{1, 1}, ink::blue[3]);
    draw_line(canvas, last, next, ink::white);
    last = next;
  }
}

std::string multiplier_text(const Event& event) {
  return fmt::format("×{}", multiplier_of({.links = event.links}));
}

}  // namespace

void BattleEffects::spray(Point at, std::span<const Color> shades, int count, float speed) {
  effects_.particles.emit({.shades = shades, .count = count, .speed = speed, .life_ticks = 14}, at);
}

void BattleEffects::blow_up(Point at, int side, std::span<const Color> shades) {
  effects_.fireballs.emit(at, side);
  effects_.ripples.emit(at, 3 * side, 20, shades.back());
  effects_.particles.emit(
      {.shades = shades, .count = 2 * side, .speed = 4.5F, .life_ticks = 50, .side = 3}, at);
}

void BattleEffects::show_combat(const Event& event, const State& state) {
  using enum Event::What;
  const auto wreck_fighter = [&](int player, int side) {
    const Point at = to_px(state.fighters[player].at());
    blow_up(at, side, look_of_player(player).shades);
    wreckage_.shatter(fighter_sprite(player)[1], at, 7, 2.6F);
    effects_.shake.start(side / 5);
    glare_ticks_ = 12;
    glare_ = ink::red[1];
  };
  const auto show_harm = [&](Point at) {
    captions_.emit(name_of(event.harm), at - Point{0, 26}, style::bad, 110);
  };
  switch (event.what) {
    case gun_jammed: spray(event.at, ink::steel, 7, 0.9F); break;
    case shield_hit: spray(event.at, ink::green, 6, 3); break;
    case bomb_split: effects_.fireballs.emit(event.at, 10); break;
    case shot_downed: effects_.fireballs.emit(event.at, 8); break;
    case shot_landed: spray(event.at, ink::copper, 6, 1.2F); break;
    case lance_fired: effects_.shake.start(2); break;
    case arc_jumped: flashes_.push_back({event, 9}); break;
    case blast_burst:
      effects_.fireballs.emit(event.at, blast_radius);
      effects_.ripples.emit(event.at, blast_radius + 12, 12, ink::copper[4]);
      effects_.shake.start(2);
      break;
    case alien_killed: {
      // Debris is small, quick and short-lived, so that it is never taken for a shot.
      const auto shades = look_of(event.species).shades;
      flashes_.push_back({event, 4});
      effects_.particles.emit(
          {.shades = shades, .count = 24, .speed = 3.2F, .life_ticks = 26, .side = 3, .scatter = 8},
          event.at);
      effects_.ripples.emit(event.at, 18, 10, ink::steel[2]);
      captions_.emit(std::to_string(event.points), event.at - Point{0, 6}, ink::steel[3], 24);
      break;
    }
    case fighter_hit:
      wreck_fighter(event.player, state.lives == 0 ? 40 : 24);
      show_harm(event.at);
      break;
    case swarm_landed:
      for (int player = 0; player < state.players(); ++player) wreck_fighter(player, 40);
      show_harm(to_px(state.fighters.front().at()));
      break;
    default: break;
  }
}

// Of two captions in one place, the second goes on the line below.
void BattleEffects::show_bonus(Phrase name, const Event& event, Point at, Color color) {
  constexpr int life_ticks = 50;
  captions_.emit_small(name, at, color, life_ticks);
  captions_.emit(fmt::format("+{}", event.points), at, ink::white, life_ticks);
}

void BattleEffects::show_reward(const Event& event, const State& state) {
  using enum Event::What;
  const Point fighter = to_px(state.fighters[event.player].at());
  switch (event.what) {
    case four_of_a_kind: {
      const Color color = look_of(event.species).shades.back();
      effects_.ripples.emit(event.at, 30 + 10 * event.times, 18, color);
      show_bonus(Phrase("Four of a kind"), event, event.at + Point{0, 20}, color);
      break;
    }
    case column_cleared:
      flashes_.push_back({event, 14});
      show_bonus(Phrase("Column"), event, event.at + Point{0, 46}, ink::blue[4]);
      break;
    case diver_killed:
      effects_.fireballs.emit(event.at, 18);
      show_bonus(Phrase("Diver"), event, event.at - Point{0, 26}, ink::copper[4]);
      break;
    case multiplier_raised: {
      const Color color = color_of_multiplier(multiplier_of({.links = event.links}));
      effects_.ripples.emit(event.at, 44, 22, color);
      captions_.emit_small(Phrase("Chain"), event.at - Point{0, 44}, color, 50);
      captions_.emit(multiplier_text(event), event.at - Point{0, 44}, color, 50);
      break;
    }
    case chain_broken:
      captions_.emit_small(Phrase("Chain lost"), event.at - Point{0, 44}, style::bad, 60);
      break;
    case fighters_linked:
      captions_.emit_small(Phrase("Linked: kills are shared"), event.at - Point{0, 56}, ink::white,
                           70);
      break;
    case upgraded:
      effects_.ripples.emit(fighter, 50, 24, style::good);
      captions_.emit(name_of(state.fighters[event.player].upgrades.back()), fighter - Point{0, 56},
                     style::good, 150);
      break;
    case life_gained:
      if (state.outcome != Outcome::playing) break;
      effects_.ripples.emit(fighter, 70, 30, style::good);
      captions_.emit(Phrase("Extra life"), {arena.centre().x, fighter_y - 76}, style::good, 100);
      break;
    case bonus_ship_killed:
      blow_up(event.at, 22, ink::yellow);
      wreckage_.shatter(sprites()["bonus_ship"][0], event.at, 6, 2);
      captions_.emit(std::to_string(event.points), event.at + Point{0, 22}, ink::yellow[2], 70);
      break;
    case power_gained: {
      const Color color = is_penalty(event.power) ? style::bad : style::good;
      for (const Point at : {event.at, fighter}) effects_.ripples.emit(at, 34, 20, color);
      captions_.emit(name_of(event.power), fighter - Point{0, 26}, color, 80);
      if (event.points > 0) captions_.emit(std::to_string(event.points), event.at, ink::yellow[2]);
      break;
    }
    default: break;
  }
}

void BattleEffects::show_boss(const Event& event, const State& state) {
  using enum Event::What;
  switch (event.what) {
    case escort_launched: spray(event.at, ink::green, 14, 2); break;
    case beam_fired: effects_.shake.start(3); break;
    case boss_hit:
      spray(event.at, ink::yellow, 9, 2.4F);
      boss_flash_ticks_ = 2;
      break;
    case eye_opened: effects_.ripples.emit(event.at, 60, 24, ink::yellow[1]); break;
    case eye_hit:
      effects_.fireballs.emit(event.at, 18);
      spray(event.at, ink::pink, 18, 4);
      effects_.shake.start(2);
      boss_flash_ticks_ = 5;
      break;
    case part_broken: {
      const Point offset = event.at - to_px(state.boss.at);
      const auto distance = [&](const BossPart& part) {
        return std::abs(part.box.centre().x - offset.x);
      };
      wreckage_.shatter(sprite_of(std::ranges::min(boss_parts, {}, distance).kind)[2], event.at, 5,
                        1.6F);
      blow_up(event.at, 34, ink::copper);
      captions_.emit(std::to_string(event.points), event.at + Point{0, 40}, ink::yellow[2], 70);
      effects_.shake.start(5);
      break;
    }
    case boss_enraged:
      for (const int x : {-70, 0, 70}) blow_up(event.at + Point{x, 0}, 30, ink::violet);
      effects_.shake.start(5);
      break;
    case boss_killed:
      wreck_ = state.boss;
      wreck_ticks_left_ = wreck_ticks;
      break;
    default: break;
  }
}

// Fire licks from the stumps of lost parts, and more of the hull burns in each phase.
void BattleEffects::smoulder(const State& state) {
  const Boss& boss = state.boss;
  const auto burn = [&](Point at) {
    effects_.particles.emit({.shades = ink::copper,
                             .count = 2,
                             .speed = 0.5F,
                             .gravity = -0.05F,
                             .life_ticks = 30,
                             .side = 4,
                             .scatter = 6},
                            to_px(boss.at) + at);
  };
  for (int index = 0; index < std::ssize(boss_parts); ++index) {
    if (!has_part(boss, index) && state.tick % 4 == index) burn(boss_parts[index].box.centre());
  }
  if (boss.phase() > 1 && state.tick % (60 / (boss.phase() * boss.phase() - 2)) == 0) {
    const Point place{random_.between(-90, 90), random_.between(-20, 10)};
    effects_.fireballs.emit(to_px(boss.at) + place, 6 + 3 * boss.phase());
  }
}

void BattleEffects::react(const Events& events, const State& state) {
  for (const Event& event : events) {
    show_combat(event, state);
    show_reward(event, state);
    show_boss(event, state);
  }
  if (state.facing_boss()) smoulder(state);
}

// Explosions run over the boss's hull ever faster, and then it bursts.
void BattleEffects::burn_wreck() {
  const Point middle = to_px(wreck_.at);
  if (--wreck_ticks_left_ == 0) {
    wreckage_.shatter(hull_of(wreck_), centre_of_hull(wreck_), 26, 3.4F);
    for (int x = -60; x <= 60; x += 60)
      blow_up(middle + Point{x, 0}, 70 - std::abs(x) / 2, ink::violet);
    for (const int radius : {260, 420}) effects_.ripples.emit(middle, radius, 50, ink::white);
    effects_.shake.start(9);
    glare_ticks_ = 36;
    glare_ = ink::white;
  } else if (wreck_ticks_left_ % (3 + wreck_ticks_left_ / 25) == 0) {
    const Point place{random_.between(-100, 100), random_.between(-24, 28)};
    effects_.fireballs.emit(middle + place, random_.between(14, 30));
    effects_.shake.start(2);
  }
}

void BattleEffects::tick() {
  count_down(boss_flash_ticks_);
  count_down(glare_ticks_);
  if (wreck_ticks_left_ > 0) burn_wreck();
  for (Flash& flash : flashes_) --flash.ticks_left;
  std::erase_if(flashes_, [](const Flash& flash) { return flash.ticks_left <= 0; });
  effects_.tick();
  captions_.tick();
  wreckage_.tick();
}

void BattleEffects::draw_flash(const Painter& painter, Point origin, const Flash& flash) {
  const Event& event = flash.event;
  const Point at = origin + event.at;
  if (event.what == Event::What::arc_jumped) {
    draw_lightning(painter.canvas, origin + event.from, at,
                   Random::at(event.at + Point{flash.ticks_left / 3, 0}));
  } else if (event.what == Event::What::column_cleared) {
    const Rect column{at.x - flash.ticks_left, origin.y + arena.y, 2 * flash.ticks_left,
                      fighter_y - arena.y};
    painter.canvas.tint(column, ink::blue[4], 3 * flash.ticks_left);
  } else if (painter.effect_options.flashing) {
    const Sprite& alien = sprite_of(event.species)[0];
    draw_rim(painter.canvas, alien, at, ink::white);
  }
}

// One ray of light after another breaks out of the dying boss's eye, and widens.
void BattleEffects::draw_wreck_rays(Canvas& canvas, Point origin) const {
  constexpr int ray_period_ticks = 14;
  constexpr int golden_angle = 137 * degree;
  const Point eye = origin + to_px(wreck_.at);
  const int age = wreck_ticks - wreck_ticks_left_;
  for (int ray = 0; ray < age / ray_period_ticks; ++ray) {
    const int ray_age = age - (ray + 1) * ray_period_ticks;
    const Angle angle = normalised(ray * golden_angle + age * degree / 6);
    const Point tip = eye + towards(angle, std::min(420, 30 * ray_age));
    const int half_width = std::min(10, 2 + ray_age / 8);
    for (int aside = -half_width; aside <= half_width; ++aside) {
      draw_line(canvas, eye, tip + towards(angle + 90 * degree, aside),
                2 * std::abs(aside) < half_width ? ink::white : ink::yellow[1]);
    }
  }
  fill_disc(canvas, eye, age * age / 700, ink::white);
}

void BattleEffects::draw(const Painter& painter, Point origin, float progress,
                         bool has_fine_pixels) const {
  wreckage_.draw(painter.canvas, origin, progress);
  if (is_boss_burning()) draw_wreck_rays(painter.canvas, origin);
  for (const Flash& flash : flashes_) draw_flash(painter, origin, flash);
  const Rect field = arena.moved(origin);
  effects_.draw(painter, origin, field, progress);
  captions_.draw(painter, origin, field, has_fine_pixels);
}

void BattleEffects::draw_glare(const Painter& painter) const {
  if (painter.effect_options.flashing && glare_ticks_ > 0)
    painter.canvas.tint(painter.canvas.clip(), glare_, 2 * glare_ticks_);
}

}  // namespace quartet::invaders
