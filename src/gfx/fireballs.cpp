#include "gfx/fireballs.h"

#include <array>

#include "gfx/motion.h"
#include "gfx/shapes.h"

namespace quartet {
namespace {

constexpr int puffs_per_fireball = 4;

struct Flame {
  Color color;
  int life_ticks = 0;
  int radius_percent = 0;  // The largest radius, in percent of the fireball's side.
  int lift_percent = 0;    // The offset towards the top left, in percent of the radius.
};
constexpr std::array<Flame, 7> flames{{{ink::night[3], Fireball::life_ticks + 3, 52, 0},
                                       {ink::steel[0], Fireball::life_ticks + 3, 38, 30},
                                       {ink::red[1], 22, 54, 0},
                                       {ink::copper[2], 20, 46, 12},
                                       {ink::copper[3], 17, 38, 22},
                                       {ink::yellow[1], 13, 29, 30},
                                       {ink::white, 6, 40, 10}}};

void draw_flame(Canvas& canvas, Fireball ball, const Flame& flame, Point origin, float progress) {
  constexpr int parts = 10;  // Of a tick. `age` and `life` count these.
  const int age = static_cast<int>(parts * age_between(ball.age_ticks, progress));
  const int spread = ball.side / 3;
  for (int puff = 0; puff < puffs_per_fireball; ++puff) {
    const Point away{ball.shape.between(-spread, spread), ball.shape.between(-spread, spread)};
    const int life = flame.life_ticks * ball.shape.between(70, 100) / 100 * parts;
    if (age >= life) continue;
    const int swell_percent = std::min(100, 70 + 10 * age / parts);
    const int wane_percent = 100 - 100 * age * age / (life * life);
    const int radius =
        ball.side * flame.radius_percent * swell_percent / 100 * wane_percent / (100 * 100);
    const int lift = radius * flame.lift_percent / 100;
    const int rise = ball.side * age / (5 * Fireball::life_ticks * parts);
    fill_disc(canvas, origin + ball.centre + away - Point{lift, lift + rise}, radius, flame.color);
  }
}

}  // namespace

void draw_fireballs(Canvas& canvas, std::span<const Fireball> fireballs, Point origin,
                    float progress) {
  for (const Flame& flame : flames) {
    for (const Fireball& ball : fireballs) draw_flame(canvas, ball, flame, origin, progress);
  }
}

void Fireballs::tick() {
  for (Fireball& ball : burning_) ++ball.age_ticks;
  std::erase_if(burning_,
                [](const Fireball& ball) { return ball.age_ticks >= Fireball::life_ticks; });
}

}  // namespace quartet
