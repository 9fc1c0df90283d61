#include "input/keypad.h"

#include <algorithm>
#include <array>
#include <utility>

#include "input/action_mapper.h"

namespace quartet {

Bindings with_keypad_arrows(Bindings bindings, const Bindings& shortcuts) {
  constexpr std::array twins{
      std::pair{Key::up, Key::keypad_eight}, std::pair{Key::down, Key::keypad_two},
      std::pair{Key::left, Key::keypad_four}, std::pair{Key::right, Key::keypad_six}};
  for (const auto& [arrow, twin] : twins) {
    const KeyEvent press{.key = twin, .down = true};
    if (bound_to(press, bindings) != Action{} || bound_to(press, shortcuts) != Action{}) continue;
    for (Binding& binding : bindings) {
      if (std::ranges::count(binding.keys, arrow) > 0) binding.keys.push_back(twin);
    }
  }
  return bindings;
}

}  // namespace quartet
