#pragma once

#include <vector>

#include "model/game.h"
#include "run/diary.h"

// How the player and their friends compare in the daily quartet.

namespace quartet {

struct League {
  Diary own;  ///< It has the name that the player goes by.
  std::vector<Diary> friends;

  /// Reports what cannot be read.
  static League load(Profile& profile);

  struct Place {
    const Diary* member = nullptr;
    int rank = 0;  ///< From 1. Those who tie have the same.
  };

  /// Everyone, the day's best first. The order is the same on each of their devices.
  std::vector<Place> standings(int day, Games games) const;

  /// Those who have tried that event, the best first.
  std::vector<Place> standings(int day, const Game& game) const;
};

/// The days on which both played, and `one` had more stars, or as many and won more events. Today
/// counts once both have had every try.
int days_won(const Diary& one, const Diary& other, int today, Games games);

/// The days in a row that have a try, up to `day`. Until `day` has one, those up to the day before.
int streak_of(const Diary& diary, int day);

}  // namespace quartet
