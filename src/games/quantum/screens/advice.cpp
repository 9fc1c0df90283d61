#include "games/quantum/screens/advice.h"

namespace quartet::quantum {

std::optional<Phrase> advice_for(const State& state, bool is_new, bool is_touch) {
  constexpr int reading_ticks = 5 * ticks_per_second / 2;
  const std::int64_t chunk = chunk_at(state.farthest_x);
  if (!state.tuning.has_runway || state.mode == Mode::trial || chunk >= runway_chunks)
    return std::nullopt;
  const Ticks since_first_jump = state.tick - jump_period_ticks;
  if (is_new && std::abs(since_first_jump) < reading_ticks)
    return since_first_jump < 0 ? Phrase("When the ring closes, you jump")
                                : Phrase("You land anywhere in the cloud");
  if (state.awaits_pilot && (is_new || since_first_jump > 0))
    return is_touch ? Phrase("Drag to steer") : Phrase("Steer for the sparks");
  if (is_new && chunk == runway_chunks - 1) return Phrase("Keep the cloud off obstacles");
  return std::nullopt;
}

}  // namespace quartet::quantum
