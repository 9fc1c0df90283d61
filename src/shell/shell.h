#pragma once

#include <map>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "input/action_mapper.h"
#include "shell/input_guard.h"
#include "shell/outline.h"
#include "shell/router.h"
#include "shell/tick_clock.h"
#include "shell/wipe.h"
#include "ui/screen_stack.h"

namespace quartet {

/// The running program, as a host sees it: events and time go in, a picture and sound come out.
/// Nothing here blocks.
class Shell {
 public:
  /// Starts on the launcher.
  Shell(Host& host, Frontends frontends, const Overrides& overrides);

  Context& context() { return context_; }
  void open(std::unique_ptr<Screen> screen) { follow(Go::open(std::move(screen))); }
  /// Opens each screen in turn. A maker that gives null is passed over.
  void open(const std::vector<ScreenMaker>& screens);
  const Router& router() const { return router_; }
  /// Where the player is, for `Router::way_back_to`: the autosave of the run in play, or else the
  /// id of the game whose menus are open. Empty anywhere else.
  std::string place() const;
  /// Closes every screen, which is when they store what they must.
  void quit();
  /// True until the last screen has closed.
  bool running() const { return !screens_.empty(); }

  const Screen& top_screen() const { return screens_.top(); }
  /// How many screens are open, one over another.
  int depth() const { return screens_.depth(); }

  void handle(const DeviceEvent& event);
  /// Returns false if the screen has no use for the chord. The host then deals with it: a browser
  /// has shortcuts of its own, and in a window it is a key like any other.
  bool offer(const Chord& chord);

  /// Runs the ticks that are due, and returns whether there is a new picture to show.
  bool frame(Microseconds elapsed);
  /// The picture's size changes with the window's shape and the screen that is open.
  const Canvas& picture() const { return picture_.finished(); }
  /// How the picture covers the window.
  Viewport viewport() const { return {picture().size(), viewport_.place, viewport_.window}; }
  /// The point of the top screen's stage under a pixel of the window, as pointer events need it.
  Point to_stage(Point in_window) const { return viewport_.to_canvas(in_window); }
  /// The on-screen buttons that can be touched now.
  std::vector<TouchButton> touch_buttons() const;
  /// Every place that can be touched now.
  std::vector<Rect> targets() const;

  /// The top screen, for a screen reader. It costs a drawing, but changes nothing that is shown.
  Outline outline();
  /// Changes whenever the outline is worth asking for again. Playing a game does not change it.
  int revision() const { return screen_number_ + inputs_outside_play_ + context_.notices.posted(); }
  /// Counts the changes of the top screen.
  int screen_number() const { return screen_number_; }

  /// How long the host may sleep; nullopt means until the next event.
  std::optional<Microseconds> until_next_frame() const;

  /// For tests, which keep their own time: a frame of one tick, with no drawing.
  void tick() { run_frame(1); }
  /// Draws the picture now, with no wipe, and returns the text on its top screen.
  std::vector<DrawnText> inspect();

 private:
  void on(KeyEvent event);
  void on(const TextEvent& event);
  void on(const LayoutChanged& event);
  void on(const ButtonEvent& event);
  void on(const StickEvent& event);
  void on(const PadUnplugged& event);
  void on(PointerEvent event);
  void on(const RightButtonEvent& event);
  void on(const TouchEvent& event);
  void on(const WheelEvent& event);
  void on(const FileEvent& event);
  void on(const FilesEvent& event);
  void on(const PasteEvent& event);
  void on(const AnswerEvent& event);
  void on(const FocusLost& event);
  void on(const BackPressed& event);
  void on(const WindowResized& event);

  Bindings key_bindings() const;
  Bindings bindings_with_shortcuts() const;
  bool admit(Control control, Action action);
  bool admit(PointerEvent event);
  bool pinch(const TouchEvent& event);
  void point(PointerEvent event);
  std::optional<Go> send(const ExtraInput& input);
  bool intercept(Control control, Action own, Action shortcut);
  void deliver(std::optional<ActionEvent> event);
  void clear_the_view();
  void interrupt();
  void release_held();
  void follow(Go go);
  void follow_press(Go go);
  void change_screens(Go go);
  void note_game_in_hand();
  void fit_screens();
  Viewport viewport_for(const Screen& screen) const;
  void run_frame(int ticks);
  void advance_top_screen();
  bool is_overdrawn() const;  // By a wipe or a notice.
  Painter painter_for(const Screen& screen, Picture& picture) const;
  void draw_scenery(const Painter& painter);
  void draw(std::vector<DrawnText>* record);

  Context context_;
  Frontends frontends_;
  Router router_;
  ScreenStack screens_;
  ActionMapper mapper_;
  InputGuard guard_;
  TickClock clock_;
  int ticks_since_retry_ = 0;  // Since the failed writes were last tried.
  Wipe wipe_;
  WindowResized window_{LeastSize().wide};
  Viewport viewport_;  // Of the top screen's stage.
  Picture picture_;
  Canvas dimmed_scenery_;  // What lies behind an overlay. Empty if it must be drawn anew.
  Fingers fingers_;
  std::optional<int> pointing_finger_;
  std::map<int, Point> touches_;  // Each finger that is down, on a screen that takes a pinch.
  std::map<int, Microseconds> pad_press_times_;  // For each pad, the uptime of its last press.
  // The last key event was a press on a screen that takes no text.
  bool is_command_key_down_ = false;
  std::optional<Action> clicked_prompt_;
  int screen_number_ = 0;
  int inputs_outside_play_ = 0;
  bool click_refused_ = false;
  bool stale_ = true;       // More than time has changed since the last picture.
  bool has_moved_ = false;  // An animated screen has ticked since the last picture.
  bool has_drawn_ = false;
  bool has_played_ = false;
};

}  // namespace quartet
