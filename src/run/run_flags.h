#pragma once

#include <cstdint>
#include "core/status.h"

namespace quartet {

/// How a run came about.
enum class Origin : std::uint8_t {
  regular,
  daily,       ///< The first try at a daily event, or a daily challenge of an earlier release.
  practice,    ///< Begun past level 1, on a player's file, or by a script.
  taken_over,  ///< From a replay.
};
constexpr Origin last_value(Origin /*unused*/) { return Origin::taken_over; }

/// Everything that decides which records a run may set.
struct RunFlags {
  Origin origin = Origin::regular;
  int day = 0;            ///< A daily run's day, in days since 1970, in UTC.
  bool assisted = false;  ///< By rewinding, a hint, or steps of one tick.
  bool slowed = false;

  bool began_as_practice() const { return origin >= Origin::practice; }
  bool sets_record() const { return !began_as_practice() && !assisted && !slowed; }
  /// The flags of a new attempt at the same run.
  RunFlags for_restart() const { return {origin, day}; }

  bool operator==(const RunFlags&) const = default;
  static void fields(auto& self, auto&& field) {
    field("origin", self.origin);
    field("day", self.day);
    field("rewound", self.assisted);
    field("slowed", self.slowed);
  }
};

/// False for a run that has stood before its first tick all along.
inline bool has_begun(const Status& now, RunFlags flags) { return now.ticks > 0 || flags.assisted; }

}  // namespace quartet
