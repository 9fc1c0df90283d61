#include "gfx/fireworks.h"

#include <array>
#include <span>

#include "core/ticks.h"

namespace quartet {

bool Fireworks::tick() {
  constexpr int period_ticks = 20;
  constexpr std::array<std::span<const Color>, 4> colors{std::span(ink::pink).last(3), ink::yellow,
                                                         std::span(ink::blue).last(3),
                                                         std::span(ink::green).last(3)};
  sparks_.tick();
  count_down(wait_ticks_);
  if (wait_ticks_ > 0) return false;
  wait_ticks_ = period_ticks;
  const Point place{random_.below(sky_.width), random_.below(sky_.height)};
  sparks_.emit({.shades = colors[random_.below(colors.size())],
                .count = 64,
                .speed = 3.6F,
                .gravity = 0.04F,
                .life_ticks = 80,
                .side = 3},
               sky_.corner() + place);
  return true;
}

}  // namespace quartet
