#pragma once

#include <array>
#include <optional>

#include "core/ticks.h"
#include "games/quantum/rules/rules.h"
#include "games/quantum/rules/trials.h"
#include "model/par_times.h"

namespace quartet::quantum {

/// `trial` counts from 1.
constexpr ParTimes par_times_of(int trial, int rules = Rules::info.latest_version) {
  // In seconds. docs/balance.md says which runs they are taken from.
  constexpr std::array<std::array<int, medals.size()>, trials.size()> times{{
      {60, 45, 39},
      {68, 45, 39},
      {57, 45, 40},
      {46, 38, 36},
      {64, 45, 41},
      {62, 51, 45},
      {52, 45, 38},
      {72, 54, 46},
      {74, 45, 41},
      {49, 44, 39},
  }};
  ParTimes par;
  for (std::size_t medal = 0; medal < medals.size(); ++medal)
    par.ticks[medal] = Ticks{times[trial - 1][medal]} * ticks_per_second;
  // Boosts and slow zones make some trials quicker.
  constexpr std::array<int, trials.size()> golds_since_3{39, 37, 39, 35, 41, 41, 37, 46, 39, 38};
  if (rules >= 3) par.ticks.back() = Ticks{golds_since_3[trial - 1]} * ticks_per_second;
  return par;
}

constexpr Ticks time_for(Medal medal, int trial) { return par_times_of(trial).of(medal); }
constexpr std::optional<Medal> medal_for(Ticks time, int trial,
                                         int rules = Rules::info.latest_version) {
  return par_times_of(trial, rules).medal_for(time);
}

}  // namespace quartet::quantum
