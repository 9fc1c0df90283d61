#include "games/quantum/screens/advice.h"
#include "games/quantum/rules/rules.h"
#include "games/quantum/rules/ship.h"

namespace quartet::quantum {

std::optional<Phrase> advice_for(const State& state, bool is_new, bool is_touch) {
  constexpr int reading_ticks = 5 * ticks_per_second / 2;
  constexpr int lost_way = from_px(120);
  if (state.farthest_x - state.ship.x > lost_way && !state.awaits_pilot &&
      std::abs(turn_between(0, state.ship.heading)) > 90 * degree)
    return Phrase("Wrong way");
  const std::int64_t chunk = chunk_at(state.farthest_x);
  const bool has_runway = state.tuning.has_runway && state.mode != Mode::trial;
  if (!has_runway && !state.awaits_pilot) return std::nullopt;
  if (chunk >= runway_chunks) return std::nullopt;
  const Ticks since_first_jump = state.tick - jump_period_ticks;
  if (is_new && std::abs(since_first_jump) < reading_ticks)
    return since_first_jump < 0 ? Phrase("When the ring closes, you jump")
                                : Phrase("You land anywhere in the cloud");
  if (state.awaits_pilot && !is_touch && ground_speed(world_of(state), state) <= 0)
    return Phrase("The ship waits for you to steer");
  if (state.awaits_pilot && (is_new || since_first_jump > 0))
    return is_touch ? Phrase("Drag to steer") : Phrase("Steer for the sparks");
  if (is_new && chunk == runway_chunks - 1) return Phrase("Keep the cloud off obstacles");
  if (is_new && state.daring.motes > 0 && since_first_jump < 0)
    return Phrase("Sparks give fuel and speed");
  return std::nullopt;
}

}  // namespace quartet::quantum
