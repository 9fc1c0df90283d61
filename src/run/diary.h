#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "core/result.h"
#include "core/status.h"

namespace quartet {

/// The name of each game's rule set for its daily events. Its setup is only the day.
inline constexpr std::string_view event_rule_set = "daily";
/// No daily event lasts longer.
inline constexpr Ticks event_time_limit = 2 * 60 * ticks_per_second;
inline constexpr int most_stars = 3;

/// What a share code says of a first try at a daily event.
struct TryClaim {
  int day = 0;
  std::string game;
  int rules = 1;
  Status result;  ///< Its outcome is `playing` if the try was given up. Its level is not kept.

  bool operator==(const TryClaim&) const = default;
  static void fields(auto& self, auto&& field) {
    field("day", self.day);
    field("game", self.game);
    field("rules", self.rules);
    field("ticks", self.result.ticks);
    field("outcome", self.result.outcome);
    field("score", self.result.score);
    field("shots", self.result.shots);
  }
};

/// A first try at a daily event.
struct DailyTry : TryClaim {
  int stars = 0;
  bool is_checked = false;  ///< Its inputs have been seen to give its result.
  std::string inputs;       ///< Packed, and in base64. Empty for an old try, or an unchecked one.

  bool operator==(const DailyTry&) const = default;
  static void fields(auto& self, auto&& field) {
    TryClaim::fields(self, field);
    field("stars", self.stars);
    field("checked", self.is_checked);
    field("inputs", self.inputs);
  }
};

/// One person's first tries.
struct Diary {
  std::string id;  ///< 16 random hexadecimal digits. The player's own is empty until they play.
  std::string name;
  std::vector<DailyTry> tries;  ///< The oldest day first.

  /// Null if there is none.
  const DailyTry* find(int day, std::string_view game) const;
  std::vector<DailyTry> tries_on(int day) const;
  int stars_on(int day) const;
  /// A try that is there already stays, unless the new one proves it. Only the latest tries keep
  /// their inputs, as a browser has little room.
  void add(const DailyTry& added);

  bool operator==(const Diary&) const = default;
  static void fields(auto& self, auto&& field) {
    field("id", self.id);
    field("name", self.name);
    field("tries", self.tries);
  }
};

/// Range-checks a diary that has been read.
Result<> check_diary(const Diary& diary);

}  // namespace quartet
