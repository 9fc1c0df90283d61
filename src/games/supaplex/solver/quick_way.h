#pragma once

#include <optional>
#include <string>

#include "games/supaplex/rules/state.h"

// The solver for the small levels of the daily events. Unlike the general one, it looks for a quick
// win, and stops after a fixed number of steps. Which level a day gets depends on every choice that
// it makes, so it must never change.

namespace quartet::supaplex {

struct TimedWay {
  std::string moves;
  Ticks ticks = 0;
};

/// A beam search for the quickest win. It turns only where the hero could have stood for a moment,
/// so the way needs no feat of timing.
std::optional<TimedWay> quick_way(const State& start);

/// Whether the same search finds a win that never outruns anything that falls.
bool has_patient_way(const State& start);

/// The win of a hero who always walks to the nearest electron, and then to the exit. He waits
/// rather than take a step that kills him.
std::optional<TimedWay> greedy_way(State state);

}  // namespace quartet::supaplex
