#include "gfx/ripples.h"

#include "gfx/shapes.h"

namespace quartet {

void Ripples::tick() {
  for (Ripple& ripple : ripples_) ++ripple.age_ticks;
  std::erase_if(ripples_,
                [](const Ripple& ripple) { return ripple.age_ticks >= ripple.life_ticks; });
}

void Ripples::draw(Canvas& canvas, Point origin) const {
  for (const Ripple& ripple : ripples_) {
    const int life = ripple.life_ticks;
    const int left = life - ripple.age_ticks;
    const int radius = ripple.radius - ripple.radius * left * left / (life * life);
    draw_ring(canvas, origin + ripple.centre, radius, 1 + 2 * left / life, ripple.color);
  }
}

}  // namespace quartet
