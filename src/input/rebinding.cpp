#include "input/rebinding.h"

#include <algorithm>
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

}  // namespace

std::string name_of(Control control) {
  return std::visit([](auto code) { return name_of(code); }, control);
}

Bindings rebound(Bindings defaults, const Rebindings& choices) {
  if (choices.empty()) return defaults;
  for (Binding& binding : defaults) {
    const auto choice = std::ranges::find(choices, stored_name(binding), &Rebinding::action);
    if (choice == choices.end() || binding.scope.empty()) continue;
    binding.keys.clear();
    for (const std::uint16_t usage : choice->keys) binding.keys.push_back(static_cast<Key>(usage));
    binding.buttons = choice->buttons;
  }
  return defaults;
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
