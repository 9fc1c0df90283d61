#include "shell/tick_clock.h"

#include "core/ticks.h"

namespace quartet {
namespace {

constexpr Microseconds longest_frame{100'000};

}  // namespace

int TickClock::advance(Microseconds elapsed) {
  owed_ += elapsed > longest_frame ? subticks_per_tick : elapsed.count() * ticks_per_second;
  const auto due = static_cast<int>(owed_ / subticks_per_tick);
  owed_ %= subticks_per_tick;
  return due;
}

Microseconds TickClock::until_next_tick() const {
  return Microseconds((subticks_per_tick - owed_ + ticks_per_second - 1) / ticks_per_second);
}

}  // namespace quartet
