#include "gfx/ripples.h"

#include "gfx/motion.h"
#include "gfx/shapes.h"

namespace quartet {

void Ripples::tick() {
  for (Ripple& ripple : ripples_) ++ripple.age_ticks;
  std::erase_if(ripples_,
                [](const Ripple& ripple) { return ripple.age_ticks >= ripple.life_ticks; });
}

void Ripples::draw(Canvas& canvas, Point origin, float progress) const {
  for (const Ripple& ripple : ripples_) {
    const float left =
        1 - age_between(ripple.age_ticks, progress) / static_cast<float>(ripple.life_ticks);
    const int to_go = static_cast<int>(static_cast<float>(ripple.radius) * left * left);
    draw_ring(canvas, origin + ripple.centre, ripple.radius - to_go, 1 + static_cast<int>(2 * left),
              ripple.color);
  }
}

}  // namespace quartet
