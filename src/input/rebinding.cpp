#include "input/rebinding.h"

#include <algorithm>
#include <set>
#include <utility>

namespace quartet {
namespace {

std::string stored_name(const Binding& binding) {
  return fmt::format("{}.{}", binding.scope, binding.action.name);
}

void choose_controls(Rebindings& choices, const Binding& binding, Device device,
                     const std::vector<Control>& controls) {
  Rebinding choice{stored_name(binding)};
  for (const Device each : {Device::keyboard, Device::gamepad}) {
    for (const Control control : each == device ? controls : controls_of(binding, each)) {
      if (const Key* key = std::get_if<Key>(&control))
        choice.keys.push_back(static_cast<std::uint16_t>(*key));
      if (const Button* button = std::get_if<Button>(&control)) choice.buttons.push_back(*button);
    }
  }
  restore_defaults(choices, {binding});
  choices.push_back(std::move(choice));
}

// Replaces `leaving` with `coming` in the list. If `coming` is nullopt, `leaving` is just removed.
std::vector<Control> exchanged(std::vector<Control> list, std::optional<Control> leaving,
                               std::optional<Control> coming) {
  const auto place = leaving ? std::ranges::find(list, *leaving) : list.end();
  if (place == list.end()) {
    if (coming && std::ranges::count(list, *coming) == 0) list.push_back(*coming);
  } else if (coming && (leaving == coming || std::ranges::count(list, *coming) == 0)) {
    *place = *coming;
  } else {
    list.erase(place);
  }
  return list;
}

// Returns false if the player has left the binding at its default.
bool apply_choice(Binding& binding, const Rebindings& choices) {
  if (choices.empty() || binding.scope.empty()) return false;
  const auto choice = std::ranges::find(choices, stored_name(binding), &Rebinding::action);
  if (choice == choices.end()) return false;
  binding.keys.clear();
  for (const std::uint16_t usage : choice->keys) binding.keys.push_back(static_cast<Key>(usage));
  binding.buttons = choice->buttons;
  return true;
}

bool goes_by_letter(Key key, const Binding& binding) {
  return !binding.is_by_place && key != Key::w && key != Key::a && key != Key::s && key != Key::d;
}

// Every letter that can have its own key gets it before the displaced ones look for another.
void move_letters(const std::vector<Key*>& letters, std::set<Key> taken,
                  const KeyboardLayout& layout) {
  const auto take = [&](Key key) { return taken.insert(key).second; };
  std::vector<Key*> displaced;
  for (Key* key : letters) {
    const Key wanted = layout.key_with_letter_of(*key);
    if (take(wanted)) {
      *key = wanted;
    } else {
      displaced.push_back(key);
    }
  }
  for (Key* key : displaced) {
    for (int next = static_cast<int>(Key::a); !take(*key); ++next)
      *key = layout.key_with_letter_of(static_cast<Key>(next));
  }
}

}  // namespace

std::string name_of(Control control, const KeyboardLayout& layout) {
  const Key* key = std::get_if<Key>(&control);
  return key != nullptr ? layout.name_of(*key) : name_of(std::get<Button>(control));
}

// The global shortcuts take part, so that no letter moves onto one of their keys.
Bindings rebound(const Bindings& defaults, const Rebindings& choices,
                 const KeyboardLayout& layout) {
  Bindings bindings = with_shortcuts(defaults);
  std::vector<Key*> moving;
  std::set<Key> staying;
  for (Binding& binding : bindings) {
    const bool is_chosen = apply_choice(binding, choices);
    for (Key& key : binding.keys) {
      if (!is_chosen && goes_by_letter(key, binding) && layout.key_with_letter_of(key) != key) {
        moving.push_back(&key);
      } else {
        staying.insert(key);
      }
    }
  }
  move_letters(moving, std::move(staying), layout);
  bindings.erase(bindings.begin() + std::ssize(defaults), bindings.end());
  for (Binding& binding : bindings) {
    if (!binding.keys.empty()) binding.key_name = layout.name_of(binding.keys.front());
  }
  return bindings;
}

std::vector<Control> controls_of(const Binding& binding, Device device) {
  if (device == Device::gamepad) return {binding.buttons.begin(), binding.buttons.end()};
  return {binding.keys.begin(), binding.keys.end()};
}

const Binding* find_conflict(const Bindings& bindings, const Binding& binding, Control control) {
  const Device device = std::holds_alternative<Key>(control) ? Device::keyboard : Device::gamepad;
  for (const Binding& other : bindings) {
    const bool on_other_pad = device == Device::gamepad && other.player && binding.player &&
                              other.player != binding.player;
    if (other.action != binding.action && !on_other_pad &&
        std::ranges::count(controls_of(other, device), control) > 0)
      return &other;
  }
  return nullptr;
}

void rebind(Rebindings& choices, const Bindings& bindings, const Binding& binding, Device device,
            int slot, std::optional<Control> control) {
  const std::vector<Control> controls = controls_of(binding, device);
  const std::optional<Control> old =
      slot < std::ssize(controls) ? std::optional(controls[slot]) : std::nullopt;
  if (const Binding* other = control ? find_conflict(bindings, binding, *control) : nullptr) {
    choose_controls(choices, *other, device, exchanged(controls_of(*other, device), control, old));
  }
  choose_controls(choices, binding, device, exchanged(controls, old, control));
}

void restore_defaults(Rebindings& choices, const Bindings& bindings) {
  for (const Binding& binding : bindings)
    std::erase_if(choices,
                  [&](const Rebinding& choice) { return choice.action == stored_name(binding); });
}

}  // namespace quartet
