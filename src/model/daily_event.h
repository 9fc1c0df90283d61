#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "run/diary.h"
#include "run/replay.h"
#include "run/run.h"
#include "store/high_scores.h"
#include "text/translator.h"

namespace quartet {

/// What a daily event's card says.
struct DailyEvent {
  int day = 0;
  Phrase twist = Phrase("Daily");
  Phrase task = Phrase("Daily");  ///< A sentence that explains the twist.
  /// What earns the second star, and the third: ticks, points or shots. A win earns the first.
  std::array<std::int64_t, most_stars - 1> par{};
};

inline SharedJson event_setup(int day) {
  const std::shared_ptr<Json> setup = new_json();
  write_integer(add_member(*setup, "day"), day);
  return setup;
}

/// Null unless the simulation is of a daily event.
inline const DailyEvent* event_of(const Simulation& simulation) {
  return dynamic_cast<const DailyEvent*>(&simulation);
}

inline bool is_event(const Replay& replay) { return replay.rule_set == event_rule_set; }

/// The day of a replay that `is_event`, read without dealing the event.
inline int event_day(const Replay& replay) {
  return static_cast<int>(
      read_integer(member(*replay.setup, "day"), 0, last_date / seconds_per_day).value_or(0));
}

/// True for the try at a daily event that counts.
inline bool is_first_try(const Replay& replay) {
  return is_event(replay) && replay.flags.origin == Origin::daily;
}

inline bool is_first_try(const Run& run) {
  return event_of(run.simulation()) != nullptr && run.flags().origin == Origin::daily;
}

/// Of an event that has run for `ticks`, rounded up.
constexpr Ticks event_seconds_left(Ticks ticks) {
  return (event_time_limit - ticks + ticks_per_second - 1) / ticks_per_second;
}

/// The slowest, lowest or most wasteful win that earns this par.
inline Status result_at(std::int64_t par) { return {par, Outcome::won, 0, par, par}; }

inline int stars_for(const Status& result, const DailyEvent& event, Ranking ranking) {
  if (result.outcome != Outcome::won) return 0;
  const auto is_met = [&](std::int64_t par) { return !outranks(result_at(par), result, ranking); };
  return 1 + static_cast<int>(std::ranges::count_if(event.par, is_met));
}

}  // namespace quartet
