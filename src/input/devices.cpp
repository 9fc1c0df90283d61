#include "input/devices.h"

#include <fmt/format.h>

#include <array>

namespace quartet {

std::string name_of(Key key) {
  constexpr int first_function_key = 58;
  const int usage = static_cast<int>(key);
  const int letter = usage - static_cast<int>(Key::a);
  const int function = usage - first_function_key + 1;
  if (letter >= 0 && letter < 26) return {static_cast<char>('A' + letter)};
  if (function >= 1 && function <= 12) return fmt::format("F{}", function);
  switch (key) {
    case Key::enter:
    case Key::keypad_enter: return "Enter";
    case Key::escape: return "Esc";
    case Key::backspace: return "Bksp";
    case Key::left_shift:
    case Key::right_shift: return "Shift";
    case Key::right_ctrl: return "Ctrl";
    case Key::space: return "Space";
    case Key::right: return "→";
    case Key::left: return "←";
    case Key::down: return "↓";
    case Key::up: return "↑";
    default: return fmt::format("#{}", usage);
  }
}

std::string name_of(Button button) {
  constexpr std::array names{"A", "B", "X",  "Y",  "Back", "Start", "↑",  "→",
                             "↓", "←", "LB", "RB", "L↑",   "L→",    "L↓", "L←"};
  return names[static_cast<int>(button)];
}

}  // namespace quartet
