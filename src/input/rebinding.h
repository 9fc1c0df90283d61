#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "input/bindings.h"
#include "input/keyboard_layout.h"

namespace quartet {

/// The player's own keys and buttons for one action.
struct Rebinding {
  std::string action;  ///< SCOPE.NAME
  std::vector<std::uint16_t> keys;
  std::vector<Button> buttons;

  bool operator==(const Rebinding&) const = default;
  static void fields(auto& self, auto&& field) {
    field("action", self.action);
    field("keys", self.keys);
    field("buttons", self.buttons);
  }
};

using Rebindings = std::vector<Rebinding>;

/// An action has at most this many keys, and at most this many buttons.
inline constexpr int controls_per_action = 2;

using Control = std::variant<Key, Button>;
std::string name_of(Control control, const KeyboardLayout& layout);

/// Returns `defaults` as physical keys: with the player's rebindings, which are all by place, and
/// with each other letter on the key that prints it. If that key has another job, the action keeps
/// its US place, or else takes the first free letter.
Bindings rebound(const Bindings& defaults, const Rebindings& choices,
                 const KeyboardLayout& layout = {});

/// The binding's keys or its buttons, depending on `device`.
std::vector<Control> controls_of(const Binding& binding, Device device);

/// Returns another binding in `bindings` that already uses `control`, or null if there is no
/// conflict.
const Binding* find_conflict(const Bindings& bindings, const Binding& binding, Control control);

/// Puts `control` in one of the binding's slots; nullopt empties the slot. If another binding
/// already uses `control`, that binding gets the slot's old control in exchange.
void rebind(Rebindings& choices, const Bindings& bindings, const Binding& binding, Device device,
            int slot, std::optional<Control> control);

void restore_defaults(Rebindings& choices, const Bindings& bindings);

}  // namespace quartet
