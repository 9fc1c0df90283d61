#pragma once

#include "games/supaplex/model/hint.h"
#include "games/supaplex/view/view.h"
#include "model/session.h"
#include "ui/screen.h"

namespace quartet::supaplex {

/// A level screen's hints: asking for one, showing its moves on the field, and playing them.
class Hints {
 public:
  explicit Hints(Session& session);

  /// Plays the moves that are on offer. With none, searches from where the hero stands, and then
  /// returns to `game`. `solutions` are the known ones of the level.
  Go ask(Context& context, const Screen& game, std::vector<Level> solutions);

  /// True while the game waits at the very tick that the shown moves start from.
  bool is_on_offer() const;
  bool is_playing() const { return played_.has_value(); }
  /// True if the shown moves go wrong when the player stops between them.
  bool is_urgent() const { return is_urgent_; }
  /// True once the hero has stood in one cell for a while.
  bool looks_stuck() const;

  void tick();
  /// The player has taken over.
  void stop_playing() { played_.reset(); }
  void hide() { moves_.clear(); }

  /// The moves that are left, as arrows and words.
  std::string words(const Translator& tr) const;
  void draw_path(Canvas& canvas, const View& view, Rect window) const;

 private:
  void show(WinningLine line);
  void play_a_tick();

  Session& session_;
  std::optional<WinningLine> line_;
  std::vector<WinningLine::Choice> moves_;  // The first few of the line, less those that are made.
  std::size_t shown_inputs_ = 0;            // How many of the line's inputs those take.
  std::optional<std::size_t> played_;       // How many of those have been played for the player.
  std::string offered_at_;                  // The hash of the position that they start from.
  bool is_urgent_ = false;
  Pacer pacer_;
  Point hero_;
  int still_ticks_ = 0;
};

}  // namespace quartet::supaplex
