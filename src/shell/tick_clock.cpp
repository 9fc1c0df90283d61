#include "shell/tick_clock.h"

#include "core/ticks.h"

namespace quartet {
namespace {

constexpr std::int64_t parts_a_tick = 1'000'000;
constexpr Microseconds longest_frame{100'000};

}  // namespace

int TickClock::advance(Microseconds elapsed) {
  owed_ += elapsed > longest_frame ? parts_a_tick : elapsed.count() * ticks_per_second;
  const auto due = static_cast<int>(owed_ / parts_a_tick);
  owed_ %= parts_a_tick;
  return due;
}

Microseconds TickClock::until_next_tick() const {
  return Microseconds((parts_a_tick - owed_ + ticks_per_second - 1) / ticks_per_second);
}

}  // namespace quartet
