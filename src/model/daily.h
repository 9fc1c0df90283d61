#pragma once

#include <optional>

#include "model/game.h"
#include "store/autosaves.h"

// The daily quartet: one event a day in each game, at which the first try counts.

namespace quartet {

/// Days since 1970, in UTC, so that it is the same day for everyone.
int today(const Host& host);

/// The event of `day`, before its first tick.
SimulationPtr start_event(const Game& game, int day);

/// A new run of the event. It is the first try if the day is today and the player has had none.
Run event_run(Host& host, const Game& game, int day);

/// The unfinished run of that event, if any. A first try comes before practice.
std::optional<Autosave> unfinished_event(Storage& storage, const Game& game, int day);

/// Enters a first try in the player's diary, even one that was given up.
class TryRecord : public Record {
 public:
  TryRecord(const Game& game, const Replay& replay);

  Result<> store(Profile& profile) override;

  /// False if another window has had the first try meanwhile.
  bool counts() const { return counts_; }
  bool is_unsaved() const { return is_unsaved_; }

 private:
  DailyTry try_;
  bool counts_ = true;
  bool is_unsaved_ = false;
};

/// Plays a try again from its inputs.
Result<Replay> replay_of(const DailyTry& played, const Game& game);

/// Gives each try of a day's code the result that its inputs really give, and its stars.
Result<Diary> check_day(Diary sent, Games games);

}  // namespace quartet
