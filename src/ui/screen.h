#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/ticks.h"
#include "input/bindings.h"
#include "input/chord.h"
#include "ui/context.h"
#include "ui/prompts.h"
#include "ui/touch_buttons.h"

namespace quartet {

class Screen;

/// A change of screens, which a screen returns to the shell. A default one changes nothing.
struct Go {
  const Screen* closes = nullptr;      ///< Closes this screen and all above it.
  const Screen* returns_to = nullptr;  ///< Closes all screens above this one.
  std::unique_ptr<Screen> opens;

  static Go open(std::unique_ptr<Screen> next);
  static Go close(const Screen& screen);
  static Go back_to(const Screen& screen);
  static Go replace(const Screen& screen, std::unique_ptr<Screen> next);

  bool stays() const { return closes == nullptr && returns_to == nullptr && opens == nullptr; }
};

/// Two fingers on the screen.
struct Pinch {
  Point centre;
  int spread = 0;  ///< How far apart they are, in px.
  bool begins = false;
};

inline const Sound silence;

/// Handles input, draws, and says where to go. Only the top screen gets input and ticks.
class Screen {
 public:
  explicit Screen(Context& context) : context_(context) {}
  virtual ~Screen() = default;
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;

  virtual Go on_action(ActionEvent event) = 0;
  virtual Go on_pointer(PointerEvent event) = 0;
  /// The places that `on_pointer` tells apart. Tests check that a finger can hit each.
  virtual std::vector<Rect> targets() const = 0;
  /// Where a stick points, for a screen that wants more than the four directions.
  virtual void on_stick(Point /*tilt*/) {}
  /// Called only while `is_typing`.
  virtual void on_text(std::string_view /*text*/) {}
  /// The answer to `Host::ask_for_text`.
  virtual Go on_answer(const std::optional<std::string>& /*text*/) { return {}; }
  /// Lets a screen capture a raw key or button, to rebind it. Nullopt lets the press act as usual.
  virtual std::optional<Go> on_control(Control /*control*/) { return std::nullopt; }
  /// What a letter with Ctrl means here. The empty `Action{}` means that it has no use for it.
  virtual Action action_of(const Chord& /*chord*/) const { return {}; }
  virtual void on_right_button(RightButtonEvent /*event*/) {}
  virtual void on_wheel(int /*notches*/) {}
  /// If so, a second finger ends the first one's drag with no release, and both go to `on_pinch`.
  virtual bool takes_pinch() const { return false; }
  virtual void on_pinch(Pinch /*pinch*/) {}
  /// Returns nullopt if it has no use for the file, which is then opened as a level or a replay.
  virtual std::optional<Go> on_file(const TextFile& /*file*/) { return std::nullopt; }
  /// The player has gone: the window lost the focus, or a gamepad was unplugged.
  virtual Go on_interrupt() { return {}; }
  /// The screens above this one have closed.
  virtual void on_return() {}
  /// The screen is about to close, perhaps with the whole program.
  virtual void on_close() {}
  /// Called once a frame, however many ticks the frame had. Background work belongs here.
  virtual void on_frame() {}
  /// Whether it moves between ticks, and so is drawn for every frame of the display.
  virtual bool draws_between_ticks() const { return false; }
  /// If so, this is called before each of those frames, with the subticks since the last tick.
  virtual void between_ticks(int /*subtick*/) {}
  /// `Context::shown` or `Context::is_for_touch` has changed.
  virtual void lay_out() {}
  /// Runs one tick.
  Go advance() {
    ++age_;
    return tick();
  }

  virtual void draw(const Painter& painter) const = 0;

  /// The default controls. `own_bindings` gives them with the player's changes.
  virtual const Bindings& bindings() const { return menu_bindings(); }
  Bindings own_bindings() const { return context_.rebound(bindings()); }
  virtual std::vector<Prompt> prompts() const;
  /// For a screen that cannot be played by tapping what is on it.
  virtual std::vector<TouchButton> touch_buttons() const { return {}; }
  /// How it is played by touch, beyond those buttons.
  virtual Phrase touch_help() const {
    return Phrase("A thumb can slide from one button to the next.");
  }
  /// Whether it draws a footer. On a touch screen a footer adds height, which shrinks the picture.
  virtual bool has_footer() const { return true; }
  /// While a name is being typed, letters are no shortcuts.
  virtual bool is_typing() const { return false; }
  /// Whether it can be laid out on the narrow stage. An overlay also can if the screen below can.
  virtual bool fits_narrow() const { return false; }
  /// Whether it is a game in play, which nothing may cover and whose keys may be hammered.
  virtual bool is_gameplay() const { return false; }
  /// Whether the player is watching it now, so that the screensaver must wait.
  virtual bool keeps_display_on() const { return is_gameplay(); }
  /// Whether it only shows a file or a code. If so, the next one that is opened takes its place, so
  /// that what is dropped or pasted twice need not be left twice.
  virtual bool is_preview() const { return false; }
  /// An overlay is drawn over the screen below it, which stands still meanwhile.
  virtual bool is_overlay() const { return false; }
  /// Whether ticks alone change the picture. If not, the program sleeps until there is input.
  virtual bool is_animated() const { return true; }
  /// Null lets the tune of the screen below go on, and `silence` stops it.
  virtual const Sound* music() const { return nullptr; }
  /// An empty theme means the theme of the screen below.
  virtual Theme theme() const { return {}; }

 protected:
  virtual Go tick() { return {}; }

  Context& context() const { return context_; }
  /// How many ticks it has been the top screen.
  Ticks age() const { return age_; }
  bool is_narrow() const { return context_.shown == narrow_stage; }
  bool is_for_touch() const { return context_.is_for_touch; }
  /// Closes this screen with the sound of going back.
  Go go_back() const;

 private:
  Context& context_;
  Ticks age_ = 0;
};

}  // namespace quartet
