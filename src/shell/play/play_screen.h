#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "model/session.h"
#include "shell/common/frontend.h"
#include "shell/play/game_controls.h"
#include "shell/scores/end_screen.h"
#include "ui/menu.h"

namespace quartet {

/// The countdown after a pause, in a game that does not wait for the player: three quick beats.
inline constexpr int resume_beat_ticks = 18;
inline constexpr int resume_countdown_ticks = 3 * resume_beat_ticks;

/// Shows a session of any game, gives it the player's input, and asks before anything that would
/// cost a record. A game derives from this to add its prompts, its music and its pointer input.
class PlayScreen : public Screen {
 public:
  /// Opens the results of a run that has ended, unless that was a contest.
  using ShowResults = Go (*)(Context&, PlayScreen&);

  PlayScreen(Context& context, const Frontend& frontend, KeptRun kept,
             std::unique_ptr<GameControls> controls, const RunPolicy& policy,
             ShowResults show_results);

  const Frontend& frontend() const { return frontend_; }
  const Game& game() const { return frontend_.game; }
  const Session& session() const { return session_; }
  Session& session() { return session_; }
  const Run& run() const { return session_.run(); }
  /// The ended run's record, as the game's own `Game::make_record` has made it.
  template <class R>
  std::shared_ptr<R> record() const {
    return std::dynamic_pointer_cast<R>(session_.keeper().record());
  }
  /// What is left of a countdown, or 0.
  int countdown_ticks() const;

  /// Starts the next attempt, and closes any screens over this one.
  virtual Go restart();
  /// Closes the screen, and says so if the run can be continued.
  Go leave();
  /// The item of an end screen that starts the next run with a new seed.
  PlayAgain play_again() const;
  /// Opens a timeline, on which the player chooses a moment to play on from.
  Go offer_rewind();
  /// Goes on from a saved copy of a run, on a screen that replaces this one.
  Go load(Run copy, Session::Loading how = Session::Loading::beside_this_run);

  Go on_action(ActionEvent event) override;
  Go on_pointer(PointerEvent event) override;
  std::optional<Go> on_input(const ExtraInput& input) override;
  void on_return() override;
  void on_close() override { session_.close(); }
  void on_frame(int subtick) override;
  Go tick() override;
  void draw(const Painter& painter) const override;
  Traits traits() const override;
  /// A player who has just used the mouse gets a button to pause with.
  std::vector<Prompt> prompts() const override;
  std::vector<TouchButton> touch_buttons() const override {
    return touch_layout_.value_or(TouchLayout()).buttons;
  }

 protected:
  template <class View>
  View& view_as() const {
    return dynamic_cast<View&>(*view_);
  }
  template <class Controls>
  Controls& controls_as() const {
    return dynamic_cast<Controls&>(*controls_);
  }

  /// Where the view is drawn.
  Rect room() const { return touch_layout_ ? touch_layout_->room : stage(); }
  /// A game that has touch buttons calls this in `lay_out`, and adds their room to
  /// `Traits::least_size`.
  void share_stage(TouchLayout layout) { touch_layout_ = std::move(layout); }
  bool is_decided() const { return session_.is_decided(); }
  Go pause();
  /// Restarts, after asking the player if that would cost a record or a first try.
  Go ask_to_restart();
  void autosave() { session_.save(); }

  /// Makes the items that the game adds to the pause menu.
  std::function<std::vector<MenuItem>()> own_pause_items = [] { return std::vector<MenuItem>(); };

 private:
  bool interpolates() const;
  Go on_rewind_key(ActionEvent event);
  /// Whether a rewind or a restart would cost the run its record.
  bool has_record_at_stake() const { return !game().rewinds_freely && run().flags().sets_record(); }
  /// Calls `rewind`, after asking the player if that would cost a record.
  Go confirm_rewind(const std::function<Go()>& rewind);
  Go ask(Phrase title, Phrase question, MenuItem yes);

  const Frontend& frontend_;
  std::unique_ptr<GameControls> controls_;
  std::unique_ptr<GameView> view_;
  std::unique_ptr<SessionListener> listener_;
  Session session_;
  ShowResults show_results_;
  std::optional<TouchLayout> touch_layout_;
  bool is_altered_;
  int mouse_ticks_ = 0;  // Until the mouse counts as unused.
};

/// What a player is told before they restart or delete a run.
Phrase cost_of_giving_up(bool is_first_try);

/// A small panel that says "Press any key", in the middle of `strip`.
void draw_key_request(const Painter& painter, Rect strip);

}  // namespace quartet
