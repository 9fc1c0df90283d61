#include "games/invaders/view/actors.h"

#include "games/invaders/rules/fighters.h"
#include "games/invaders/rules/prizes.h"
#include "games/invaders/rules/weapons.h"
#include "games/invaders/view/art.h"
#include "gfx/shapes.h"

namespace quartet::invaders {
namespace {

constexpr int warp_ticks = 8;

const Sprite& frame_of(const Alien& alien, const State& state) {
  if (alien.is_attacking()) return sprite_of(alien.species, Pose::diving)[state.tick / 5];
  const Animation& marching = sprite_of(alien.species);
  if (!alien.in_formation()) return marching[state.tick / 4];
  if (state.on_boss_level()) return marching[state.tick / 10];
  // Only a swarm that steps keeps time with its beat. In the others a ripple runs along the rows.
  if (state.plan().march == March::step) return marching[state.swarm.beats];
  return marching[(state.tick + 3 * (alien.slot.x + alien.slot.y)) / 11];
}

// Whether a player is at least halfway to four of this kind.
bool is_wanted(Species species, const State& state) {
  return std::ranges::any_of(state.fighters, [&](const Fighter& fighter) {
    return fighter.chain.species == species && fighter.chain.alike >= 2;
  });
}

void draw_alien(const Painter& painter, Point centre, const Alien& alien, const State& state) {
  Canvas& canvas = painter.canvas;
  const Sprite& sprite = frame_of(alien, state);
  const Color light = look_of(alien.species).shades.back();
  if (alien.is_attacking() && alien.flight.ticks <= 0) {
    centre.x += sway(alien.flight.ticks, 6, 2);
    draw_rim(canvas, sprite, centre, ink::white);
  } else if (alien.is_attacking()) {
    const Point wake = to_px(alien.flight.velocity * 3);
    draw_centred_silhouette(canvas, sprite, centre - wake, look_of(alien.species).shades.front());
    if (painter.effect_options.high_contrast) draw_hazard_rim(canvas, sprite, centre);
    draw_rim(canvas, sprite, centre, ink::black);
  } else if (alien.in_formation() && is_wanted(alien.species, state)) {
    draw_rim(canvas, sprite, centre, light);
  }
  if (painter.effect_options.blinks(alien.charge_ticks, 3)) {
    draw_centred_silhouette(canvas, sprite, centre, ink::white);
  } else {
    canvas.draw_centred(sprite, centre);
  }
  if (alien.charge_ticks > 0)
    draw_ring(canvas, centre + Point{0, alien_size.height / 2}, 2 + alien.charge_ticks / 3, 1,
              light);
}

void draw_shield(Canvas& canvas, Point centre, const Fighter& fighter, Ticks time,
                 EffectOptions effect_options) {
  constexpr int failing_ticks = 90;
  const auto shield = std::ranges::find(fighter.powers, Power::shield, &ActivePower::power);
  if (shield == fighter.powers.end()) return;
  const bool flickers =
      shield->ticks_left < failing_ticks && effect_options.blinks(shield->ticks_left, 5);
  if (!flickers) draw_ring(canvas, centre, 18, 3, ink::green[2]);
  draw_ring(canvas, centre, 18, 1, ink::green[flickers ? 2 : 4]);
  for (int spark = 0; spark < 3; ++spark) {
    const auto angle = normalised(time * 6 * degree + spark * full_turn / 3);
    fill_disc(canvas, centre + towards(angle, 18), 1, ink::white);
  }
}

void draw_fighter(const Painter& painter, Point origin, const State& state, int player) {
  Canvas& canvas = painter.canvas;
  const Fighter& fighter = state.fighters[player];
  const Look look = look_of_player(player);
  const int shot_age = reload_ticks_of(fighter, state.tuning) - fighter.reload_ticks;
  const bool recoiling = state.outcome == Outcome::playing && shot_age >= 0 && shot_age < 3;
  const Point centre = origin + to_px(fighter.at()) + Point{0, recoiling ? 2 : 0};
  const Sprite& hull = fighter_sprite(player)[1 + std::clamp(fighter.velocity, -1, 1)];
  if (fighter.has(Power::drones)) {
    for (const int side : {-1, 1}) {
      canvas.draw_centred(sprites()["drone"][state.tick / 5],
                          centre + Point{side * drone_reach, side * sway(state.tick, 50, 2) - 4});
    }
  }
  if (painter.effect_options.blinks(fighter.safe_ticks, 4)) {
    draw_centred_silhouette(canvas, hull, centre, look.shades[2]);
    return;
  }
  for (const int side : {-4, 4})
    canvas.draw_centred(sprites()["flame"][state.tick / 3], centre + Point{side, 13});
  canvas.draw_centred(hull, centre);
  if (recoiling && !fighter.has(Power::jammed)) {
    const Sprite& flash = sprites()["muzzle_flash"][shot_age];
    canvas.draw_centred(flash, centre - Point{0, 11 + flash.size().height / 2});
  } else if (fighter.reload_ticks == 0) {
    canvas.fill(Rect::around(centre - Point{0, 11}, {1, 3}), look.shades.back());
  }
  draw_shield(canvas, centre, fighter, state.tick, painter.effect_options);
}

// Two strands, one in each player's colour, twist from fighter to fighter.
void draw_link(Canvas& canvas, Point origin, const State& state) {
  const auto [left, right] = std::minmax(state.fighters[0].x, state.fighters[1].x);
  for (int x = to_px(left); x < to_px(right); ++x) {
    for (int player = 0; player < most_players; ++player) {
      const int swing = sway(x + state.tick + 12 * player, 24, 3);
      canvas.plot(origin + Point{x, fighter_y + 3 + swing}, look_of_player(player).shades[3]);
    }
  }
}

// Words under something at `at`, in px, that say what to do with it.
void draw_advice(const Painter& painter, Point origin, Point at, const std::string& advice,
                 const TextStyle& style) {
  const Size size{text_width(advice, style.font), style.font.get().glyph_size().height};
  Rect place = Rect::around(at + Point{0, 13 + size.height / 2}, size);
  place.x = std::clamp(place.x, arena.x, arena.right() - place.width);
  painter.unrecorded().text(place.moved(origin), advice, style);
}

}  // namespace

void draw_aliens(const Painter& painter, Point origin, const State& state, Ticks level_ticks) {
  const bool warps_in = !state.on_boss_level() && state.plan().waves.empty();
  // Flying aliens are drawn in front of the formation.
  for (const bool in_formation : {true, false}) {
    for (const Alien& alien : state.aliens) {
      if (alien.in_formation() != in_formation) continue;
      const Point centre = origin + to_px(alien.at);
      const Ticks age = level_ticks - alien.slot.x / 2 - alien.slot.y;
      if (warps_in && age < warp_ticks) {
        const int left = warp_ticks - static_cast<int>(std::max<Ticks>(0, age));
        painter.canvas.fill(Rect::around(centre, {2 * (warp_ticks - left) + 1, 3 * left + 10}),
                            look_of(alien.species).shades.back());
      } else {
        draw_alien(painter, centre, alien, state);
      }
    }
  }
}

void draw_fighters(const Painter& painter, Point origin, const State& state) {
  if (are_linked(state)) draw_link(painter.canvas, origin, state);
  for (int player = 0; player < state.players(); ++player)
    draw_fighter(painter, origin, state, player);
}

void draw_prizes(const Painter& painter, Point origin, const State& state, const Font& font) {
  constexpr int last_advised_level = 2;
  Canvas& canvas = painter.canvas;
  if (state.bonus_ship.flying) {
    const Point centre = origin + to_px(state.bonus_ship.at());
    // The bonus ship tows the weapon that it will give.
    const Point cargo = centre - Point{34 * state.bonus_ship.heading, sway(state.tick, 40, 2)};
    draw_line(canvas, centre, cargo, ink::yellow[0]);
    fill_disc(canvas, cargo, 7, ink::black);
    draw_ring(canvas, cargo, 8, 1, ink::yellow[1]);
    canvas.draw_centred(icon_of(weapon_on_offer(state)), cargo);
    canvas.draw_centred(sprites()["bonus_ship"][state.tick / 6], centre);
  }
  for (const Drop& drop : state.drops) {
    const Point centre = origin + to_px(drop.at);
    if (is_armed(drop)) {
      if (painter.effect_options.high_contrast && is_penalty(drop.power))
        draw_hazard_rim(canvas, shell_of(drop.power, state.tick), centre);
      draw_drop(canvas, centre, drop.power, state.tick);
      const bool is_bad = is_penalty(drop.power);
      if (state.level <= last_advised_level) {
        draw_advice(painter, origin, to_px(drop.at),
                    painter.tr(is_bad ? Phrase("Don't shoot") : Phrase("Shoot it")),
                    {font, is_bad ? style::bad : style::good});
      }
      continue;
    }
    // While a drop cannot be hit yet, a shrinking ring stands in for its shell.
    const Color color = is_penalty(drop.power) ? ink::red[2] : ink::green[4];
    draw_ring(canvas, centre, 10 + (drop_arming_ticks - drop.age_ticks) / 5, 1, color);
    draw_centred_silhouette(canvas, icon_of(drop.power), centre, color);
  }
}

void draw_team_threats(const Painter& painter, Point origin, const State& state, const Font& font) {
  Canvas& canvas = painter.canvas;
  for (const Alien& alien : state.aliens) {
    if (!alien.is_sinking() || alien.flight.ticks <= 0) continue;
    const int hunter = alien.flight.hunter;
    const auto shades = look_of_player(hunter).shades;
    const Point centre = origin + to_px(alien.at);
    if (captor_of(state, 1 - hunter) == &alien) {
      const Point victim = origin + to_px(state.fighters[1 - hunter].at());
      draw_line(canvas, centre, victim, ink::red[2]);
      draw_ring(canvas, victim, 17 + sway(state.tick, 20, 2), 2, ink::red[2]);
    }
    draw_ring(canvas, centre, 19, 3, shades[3]);
    draw_ring(canvas, centre, 22 + static_cast<int>(state.tick / 3 % 8), 1, shades[4]);
    draw_advice(painter, origin, to_px(alien.at) + Point{0, 10},
                painter.tr(Phrase("Player {0}: shoot!"), hunter + 1), {font, shades[4]});
  }
}

int height_of_swarm(const State& state) {
  int lowest = arena.y;
  for (const Alien& alien : state.aliens) {
    if (alien.in_formation() && !state.on_boss_level())
      lowest = std::max(lowest, box_at(alien.at, alien_size).bottom());
  }
  return landing_line - lowest;
}

void draw_landing_line(Canvas& canvas, Point origin, const State& state) {
  constexpr int pitch = 16;
  const int height = height_of_swarm(state);
  if (height > menacing_height && std::ranges::none_of(state.aliens, &Alien::is_sinking)) return;
  const Color color = ink::red[height < menacing_height / 2 ? 2 : 1];
  for (int x = static_cast<int>(state.tick / 2 % pitch) - pitch; x < arena.width; x += pitch)
    canvas.fill(Rect{x, landing_line, pitch / 2, 1}.moved(origin), color);
}

}  // namespace quartet::invaders
