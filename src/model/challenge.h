#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/game.h"
#include "run/share_code.h"

namespace quartet {

/// A code that has been opened: a game to play, and the sender's result in it. The result is found
/// by playing the sender's inputs, a little at a time.
class Challenge {
 public:
  /// `sent` is a run or a level.
  static Result<Challenge> open(Games games, Share sent);

  /// Plays one more tick of the sender's run. Returns false if there is none.
  bool check();

  const Game& game() const { return *game_; }
  const Share& share() const { return share_; }
  /// The game, before its first tick.
  const SimulationPtr& start() const { return start_; }
  /// Equal for all codes with this game and this result.
  std::string id() const { return id_under(start_->version()); }
  /// True if the save is of a contest against this challenge.
  bool is_answered_by(const Save& save) const;
  /// How the sender's run came about, by its own word.
  RunFlags flags() const { return share_.claim ? share_.claim->flags : RunFlags{}; }
  /// See `Game::is_standard`.
  bool is_altered() const { return is_altered_; }
  /// How far `check` has got, in percent. A level's solution is taken to be as long as can be.
  int percent_checked() const;

  // The rest is known once `check` has returned false.

  /// The sender's run, if the code has its inputs, or its level has a solution that wins.
  const std::optional<Replay>& replay() const { return replay_; }
  /// The replay's result, or else the result that is only claimed. A level may have neither.
  std::optional<Status> result() const;
  /// Whether the inputs give another result than the code claims.
  bool is_false() const;
  /// A new run against the sender's. It is practice, since its setup comes from a stranger.
  Run contest() const;

 private:
  Challenge(const Game& game, Share share, SimulationPtr start, InputSource inputs);
  // The id that the challenge had when that version of the rules was the newest. A level is played
  // under the newest, and a contest that was begun earlier must still be found.
  std::string id_under(int version) const;

  const Game* game_;
  Share share_;
  SimulationPtr start_;
  bool is_altered_;
  InputSource inputs_;  // Empty once they have all been played.
  Run run_;
  std::optional<Replay> replay_;
};

}  // namespace quartet
