#include "games/invaders/view/actors.h"

#include "games/invaders/rules/fighters.h"
#include "games/invaders/rules/prizes.h"
#include "games/invaders/view/art.h"
#include "gfx/shapes.h"

namespace quartet::invaders {
namespace {

void draw_centred_silhouette(Canvas& canvas, const Sprite& sprite, Point centre, Color color) {
  canvas.draw_silhouette(sprite, centre - sprite.bounds().centre(), color);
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

}  // namespace

void draw_aliens(const Painter& painter, Point origin, const State& state, Ticks level_ticks) {
  Canvas& canvas = painter.canvas;
  constexpr int warp_ticks = 8;
  for (const Alien& alien : state.aliens) {
    const Look look = look_of(alien.species);
    const Point centre = origin + to_px(alien.at);
    const Sprite& sprite =
        sprites()[look.sprite][state.on_boss_level() ? state.tick / 10 : state.swarm.beats];
    const Ticks age = level_ticks - alien.slot.x / 2 - alien.slot.y;
    if (age < warp_ticks && !state.on_boss_level()) {
      const int left = warp_ticks - static_cast<int>(std::max<Ticks>(0, age));
      canvas.fill(Rect::around(centre, {2 * (warp_ticks - left) + 1, 3 * left + 10}),
                  look.shades.back());
    } else if (painter.effect_options.blinks(alien.charge_ticks, 3)) {
      draw_centred_silhouette(canvas, sprite, centre, ink::white);
    } else {
      canvas.draw_centred(sprite, centre);
    }
    if (alien.charge_ticks > 0) {
      draw_ring(canvas, centre + Point{0, alien_size.height / 2}, 2 + alien.charge_ticks / 3, 1,
                look.shades.back());
    }
  }
}

void draw_fighter(const Painter& painter, Point origin, const State& state, int player) {
  Canvas& canvas = painter.canvas;
  const Fighter& fighter = state.fighters[player];
  const Look look = look_of_player(player);
  const bool recoiling = fighter.reload_ticks > reload_ticks_of(fighter) - 4;
  const Point centre = origin + to_px(fighter.at()) + Point{0, recoiling ? 2 : 0};
  const Sprite& hull =
      sprites()[fmt::format("fighter_{}", look.sprite)][1 + std::clamp(fighter.velocity, -1, 1)];
  if (painter.effect_options.blinks(fighter.safe_ticks, 4)) {
    draw_centred_silhouette(canvas, hull, centre, look.shades[1]);
    return;
  }
  for (const int side : {-4, 4})
    canvas.draw_centred(sprites()["flame"][state.tick / 3], centre + Point{side, 13});
  canvas.draw_centred(hull, centre);
  if (fighter.reload_ticks == 0)
    canvas.fill(Rect::around(centre - Point{0, 11}, {1, 3}), look.shades.back());
  draw_shield(canvas, centre, fighter, state.tick, painter.effect_options);
}

void draw_prizes(Canvas& canvas, Point origin, const State& state) {
  if (state.bonus_ship.flying) {
    canvas.draw_centred(sprites()["bonus_ship"][state.tick / 6],
                        origin + to_px(state.bonus_ship.at()));
  }
  for (const Drop& drop : state.drops) {
    const Point centre = origin + to_px(drop.at);
    if (is_armed(drop)) {
      draw_drop(canvas, centre, drop.power, state.tick);
      continue;
    }
    // While a drop cannot be hit yet, a shrinking ring stands in for its shell.
    const Color color = is_penalty(drop.power) ? ink::red[2] : ink::green[4];
    draw_ring(canvas, centre, 10 + (drop_arming_ticks - drop.age_ticks) / 5, 1, color);
    draw_centred_silhouette(canvas, icon_of(drop.power), centre, color);
  }
}

void draw_missiles(Canvas& canvas, Point origin, const State& state) {
  for (const Bullet& bullet : state.bullets) {
    const std::string_view kind =
        bullet.piercing ? "piercing" : look_of_player(bullet.player).sprite;
    canvas.draw_centred(sprites()[fmt::format("bullet_{}", kind)][0], origin + to_px(bullet.at));
  }
  for (const Shot& shot : state.shots) {
    const Sprite& sprite = sprite_of(shot.kind)[shot.age_ticks / 5];
    // A dark outline keeps the shot visible in front of the swarm.
    for (const Point rim : {Point{-1, 0}, Point{1, 0}, Point{0, 1}})
      draw_centred_silhouette(canvas, sprite, origin + to_px(shot.at) + rim, ink::black);
    canvas.draw_centred(sprite, origin + to_px(shot.at));
  }
}

}  // namespace quartet::invaders
