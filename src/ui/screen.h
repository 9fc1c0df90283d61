#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "core/ticks.h"
#include "input/bindings.h"
#include "input/chord.h"
#include "ui/context.h"
#include "ui/layout.h"
#include "ui/prompts.h"
#include "ui/touch_buttons.h"

namespace quartet {

class Screen;

/// A change of screens, which a screen returns to the shell. A default `Go` changes nothing.
struct Go {
  const Screen* closes = nullptr;      ///< Closes this screen and all above it.
  const Screen* returns_to = nullptr;  ///< Closes all screens above this one.
  std::unique_ptr<Screen> opens;
  /// Opens under `opens`, to be what going back from there leads to.
  std::unique_ptr<Screen> opens_under;
  /// A file or a text that the player has chosen. The shell then treats it as dropped or pasted.
  std::optional<DeviceEvent> sends;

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

/// Input that few screens take.
///   `TextEvent` comes only while the screen `is_typing`.
///   `Control` is a raw key or button, before it becomes an action.
///   `TouchEvent` tells of every finger. Only the first is also the pointer.
///   `TextFile` is a dropped or chosen file, before the router opens it.
///   `LazyFiles` is a collection: a folder, a ZIP archive or several level files.
///   `FocusLost` means that the player has gone: the window lost the focus, or a pad was unplugged.
using ExtraInput =
    std::variant<StickEvent, TextEvent, AnswerEvent, Control, Chord, RightButtonEvent, WheelEvent,
                 TouchEvent, Pinch, TextFile, LazyFiles, FocusLost>;

inline const Sound silence;

/// What the shell needs to know about a screen, as it is now.
struct Traits {
  /// Drawn over the screen below, which stands still meanwhile.
  bool is_overlay = false;
  /// Only shows a file or a code. The next one that is opened replaces it, so they do not pile up.
  bool is_preview = false;
  /// A game in play, which nothing may cover and whose keys may be hammered.
  bool is_gameplay = false;
  /// Letters type text, and are no shortcuts.
  bool is_typing = false;
  /// Ticks alone change the picture. Otherwise the program sleeps until there is input.
  bool is_animated = true;
  /// Moves between ticks, and so is drawn for every frame of the display.
  bool draws_between_ticks = false;
  /// The player is watching, so the screensaver must wait.
  bool keeps_display_on = false;
  /// A second finger ends the first one's drag with no release, and begins a `Pinch`.
  bool takes_pinch = false;
  /// Null lets the tune of the screen below go on, and `silence` stops it.
  const Sound* music = nullptr;
  /// Empty for the theme of the screen below.
  Theme theme;
  /// A game that needs more room than a menu, or less, says so here.
  LeastSize least_size;
  /// Where a reload leads back to. Empty to leave that to the screen below.
  std::string_view place;
  /// Explains the screen's gestures, in the touch controls dialog.
  Phrase touch_help = Phrase("A thumb can slide from one button to the next.");
};

/// Handles input, draws, and says where to go. Only the top screen gets input and ticks.
class Screen {
 public:
  explicit Screen(Context& context) : context_(context), stage_(context.stage) {}
  virtual ~Screen() = default;
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;

  virtual Go on_action(ActionEvent event) = 0;
  virtual Go on_pointer(PointerEvent event) = 0;
  /// Returning nullopt lets a `Control`, a `Chord` or files have its usual effect.
  virtual std::optional<Go> on_input(const ExtraInput& /*input*/) { return std::nullopt; }
  /// The screens above this one have closed.
  virtual void on_return() {}
  /// The screen is about to close, perhaps with the whole program.
  virtual void on_close() {}
  /// Called once a frame, after the frame's ticks. Background work belongs here. `subtick` is the
  /// time since the last tick, out of `subticks_per_tick`.
  virtual void on_frame(int /*subtick*/) {}
  /// Hands the screen its stage, and has it laid out if that is new.
  void fit(const Stage& new_stage) {
    if (std::exchange(stage_, new_stage) != new_stage || !std::exchange(is_laid_out_, true))
      lay_out();
  }
  const Stage& stage() const { return stage_; }
  /// Runs one tick.
  Go advance() {
    ++age_;
    return tick();
  }

  virtual void draw(const Painter& painter) const = 0;

  virtual Traits traits() const { return {}; }
  /// The default controls. `own_bindings` gives them with the player's changes.
  virtual const Bindings& bindings() const { return menu_bindings(); }
  Bindings own_bindings() const { return context_.rebound(bindings()); }
  virtual std::vector<Prompt> prompts() const;
  /// The places that `on_pointer` tells apart. Tests check that a finger can hit each.
  virtual std::vector<Rect> targets() const { return {}; }
  /// On-screen buttons, for a screen that cannot be played by tapping what it shows.
  virtual std::vector<TouchButton> touch_buttons() const { return {}; }

 protected:
  /// Places the screen's parts on `stage()`. It is called before the screen is first drawn.
  virtual void lay_out() {}
  virtual Go tick() { return {}; }

  Context& context() const { return context_; }
  /// How many ticks this has been the top screen.
  Ticks age() const { return age_; }
  bool is_for_touch() const { return context_.stage.is_for_touch(); }
  /// Closes this screen with the sound of going back.
  Go go_back() const;

 private:
  Context& context_;
  Stage stage_;
  bool is_laid_out_ = false;
  Ticks age_ = 0;
};

}  // namespace quartet
