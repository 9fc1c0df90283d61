#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>

#include "core/geometry.h"
#include "core/lazy_file.h"
#include "text/text_file.h"

namespace quartet {

/// A physical key (a scancode), whatever the keyboard layout. The values are USB HID usages, named
/// as on a US keyboard. Hosts also send keys that have no name here.
enum class Key : std::uint16_t {  // NOLINT(performance-enum-size): unnamed ones pass 255.
  a = 4,
  b = 5,
  c = 6,
  d = 7,
  e = 8,
  f = 9,
  g = 10,
  h = 11,
  i = 12,
  j = 13,
  k = 14,
  l = 15,
  m = 16,
  n = 17,
  o = 18,
  p = 19,
  q = 20,
  r = 21,
  s = 22,
  t = 23,
  u = 24,
  v = 25,
  w = 26,
  x = 27,
  y = 28,
  z = 29,
  one = 30,
  two = 31,
  three = 32,
  zero = 39,
  enter = 40,
  escape = 41,
  backspace = 42,
  tab = 43,
  space = 44,
  minus = 45,
  equals = 46,
  comma = 54,
  period = 55,
  f2 = 59,
  f11 = 68,
  insert = 73,
  page_up = 75,
  del = 76,
  page_down = 78,
  right = 79,
  left = 80,
  down = 81,
  up = 82,
  keypad_enter = 88,
  keypad_one = 89,
  keypad_two = 90,
  keypad_three = 91,
  keypad_four = 92,
  keypad_six = 94,
  keypad_eight = 96,
  left_shift = 225,
  left_alt = 226,
  left_system = 227,
  right_ctrl = 228,
  right_shift = 229,
  right_alt = 230,
  right_system = 231,
};

constexpr bool is_letter(Key key) { return key >= Key::a && key <= Key::z; }

/// Named as on an Xbox pad. The left stick counts as four more buttons. Settings store these
/// numbers.
enum class Button : std::uint8_t {
  a,
  b,
  x,
  y,
  back,
  start,
  up,
  right,
  down,
  left,
  left_shoulder,
  right_shoulder,
  stick_up,
  stick_right,
  stick_down,
  stick_left,
};

constexpr Button last_value(Button /*unused*/) { return Button::stick_left; }

/// The key's label on a US keyboard. `KeyboardLayout` knows the player's own.
std::string us_name_of(Key key);
/// The label to draw on a picture of the button.
std::string name_of(Button button);

enum class Device : std::uint8_t { keyboard, gamepad, touch };

struct KeyEvent {
  Key key{};
  bool down = false;
  bool with_alt = false;
};

/// The text that a key typed, according to the keyboard layout.
struct TextEvent {
  std::string text;  ///< UTF-8.
};

/// The host has learnt the keyboard layout, or the player has switched to another.
struct LayoutChanged {
  std::map<Key, char32_t> symbols;  ///< What each key types with no modifier.
};

struct ButtonEvent {
  int pad = 0;  ///< The lowest number that was free when the pad was plugged in.
  Button button{};
  bool down = false;
};

struct StickEvent {
  int pad = 0;
  Point tilt;  ///< In percent of the full tilt along each axis.
};

struct PadUnplugged {
  int pad = 0;
};

struct PointerEvent {
  enum class Phase : std::uint8_t { moved, pressed, released };

  Phase phase = Phase::moved;
  Point at;  ///< On the stage: see `Shell::to_stage`.
};

/// The mouse's other button. Moves made while it is down come as `PointerEvent`s.
struct RightButtonEvent {
  bool down = false;
  Point at;  ///< As in `PointerEvent`.
};

/// Any number of fingers may be down at once.
struct TouchEvent {
  int finger = 0;
  PointerEvent pointer;
};

struct WheelEvent {
  int notches = 0;  ///< Down is positive.
};

/// The player has dropped a file on the window, or chosen one in the system's picker.
struct FileEvent {
  Result<TextFile> file;
};

/// The player has dropped or chosen several files at once, or a folder.
struct FilesEvent {
  Result<LazyFiles> files;
};

/// The player has pasted text, or followed a link that has a code in it.
struct PasteEvent {
  std::string text;  ///< UTF-8.
};

/// What was typed for `Host::ask_for_text`; nullopt if the player cancelled.
struct AnswerEvent {
  std::optional<std::string> text;
};

/// The window has lost the keyboard focus.
struct FocusLost {};

/// The system's own Back: a browser's button, or a phone's gesture.
struct BackPressed {};

struct WindowResized {
  Size size;           ///< In real pixels.
  double density = 1;  ///< Real pixels per CSS pixel.
};

using DeviceEvent =
    std::variant<KeyEvent, TextEvent, LayoutChanged, ButtonEvent, StickEvent, PadUnplugged,
                 PointerEvent, RightButtonEvent, TouchEvent, WheelEvent, FileEvent, FilesEvent,
                 PasteEvent, AnswerEvent, FocusLost, BackPressed, WindowResized>;

}  // namespace quartet
