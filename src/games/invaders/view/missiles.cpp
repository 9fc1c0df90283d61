#include "games/invaders/view/missiles.h"

#include <array>

#include "games/invaders/rules/flights.h"
#include "games/invaders/view/art.h"
#include "gfx/shapes.h"

namespace quartet::invaders {
namespace {

const Animation& bullet_sprite(const Bullet& bullet) {
  constexpr std::array<std::string_view, 6> kinds{"piercing", "homing", "blast",
                                                  "rail",     "wave",   "arc"};
  const bool is_ordinary = bullet.kind == BulletKind::plain && !bullet.piercing;
  return sprites()[fmt::format("bullet_{}", is_ordinary ? look_of_player(bullet.player).sprite
                                                        : kinds[static_cast<int>(bullet.kind)])];
}

void draw_beam_warning(Canvas& canvas, Rect beam, int ticks) {
  canvas.tint(beam, ink::red[2], 14 + ticks / 5 + sway(ticks, 15, 6));
  for (const int x : {beam.x, beam.right() - 1})
    draw_dashes(canvas, {x, beam.y}, 90 * degree, beam.height, ticks, ink::red[3]);
}

void draw_live_beam(Canvas& canvas, Rect beam, int ticks) {
  constexpr std::array shades{ink::pink[1], ink::pink[2], ink::pink[3], ink::white};
  for (int layer = 0; layer < std::ssize(shades); ++layer) {
    const int inset = beam.width * layer / 10 + (layer == 0 ? 0 : sway(ticks + layer, 6, 1));
    fill_rounded(canvas, beam.inset(inset, 0), shades[layer], 4);
    for (const int y : {beam.y, beam.bottom()})
      fill_disc(canvas, {beam.centre().x, y}, beam.width / 2 + 3 - inset, shades[layer]);
  }
}

}  // namespace

void draw_missiles(const Painter& painter, Point origin, const State& state) {
  Canvas& canvas = painter.canvas;
  for (const Bullet& bullet : state.bullets)
    canvas.draw_centred(bullet_sprite(bullet)[state.tick / 3], origin + to_px(bullet.at));
  for (const Shot& shot : state.shots) {
    const Sprite& sprite = sprite_of(shot.kind)[shot.age_ticks / 5];
    if (painter.effect_options.high_contrast)
      draw_hazard_rim(canvas, sprite, origin + to_px(shot.at));
    // A dark rim around its bright outline keeps the shot visible in front of the swarm.
    draw_rim(canvas, sprite, origin + to_px(shot.at), ink::black);
    canvas.draw_centred(sprite, origin + to_px(shot.at));
  }
}

void draw_lances(const Painter& painter, Point origin, const State& state) {
  for (const Alien& alien : state.aliens) {
    const std::optional<Rect> beam = beam_of(alien);
    if (!beam) continue;
    draw_beam(painter, beam->moved(origin), alien.flight.ticks - lance_warns_at,
              alien.flight.ticks < lance_fires_at);
  }
}

void draw_dashes(Canvas& canvas, Point from, Angle angle, int length, Ticks time, Color color) {
  constexpr int pitch = 12;
  for (int along = static_cast<int>(time % pitch); along < length; along += pitch) {
    draw_line(canvas, from + towards(angle, along), from + towards(angle, along + 4), color);
  }
}

void draw_beam(const Painter& painter, Rect beam, int ticks, bool is_warning) {
  (is_warning ? draw_beam_warning : draw_live_beam)(painter.canvas, beam, ticks);
  if (!painter.effect_options.high_contrast) return;
  for (const int gap : {2, 3}) draw_outline(painter.canvas, beam.inset(-gap), ink::white);
}

}  // namespace quartet::invaders
