#include "input/bindings.h"

#include <algorithm>

namespace quartet {

Bindings directions_and(const Bindings& others) {
  Bindings bindings{
      {action::up, Phrase("Up"), {Key::up, Key::w}, {Button::up, Button::stick_up}},
      {action::down, Phrase("Down"), {Key::down, Key::s}, {Button::down, Button::stick_down}},
      {action::left, Phrase("Left"), {Key::left, Key::a}, {Button::left, Button::stick_left}},
      {action::right, Phrase("Right"), {Key::right, Key::d}, {Button::right, Button::stick_right}},
  };
  bindings.insert(bindings.end(), others.begin(), others.end());
  return bindings;
}

Binding by_place(Binding binding) {
  binding.is_by_place = true;
  return binding;
}

Bindings in_scope(std::string_view scope, Bindings bindings) {
  for (Binding& binding : bindings) {
    if (binding.scope.empty() && binding.action != Action{}) binding.scope = scope;
  }
  return bindings;
}

const Bindings& menu_bindings() {
  static const Bindings bindings = in_scope(
      "menus", directions_and({
                   {action::confirm, Phrase("Choose"), {Key::enter, Key::space}, {Button::a}},
                   {action::back, Phrase("Back"), {Key::escape}, {Button::b}},
               }));
  return bindings;
}

Bindings menu_bindings_and(std::string_view scope, const Bindings& others) {
  Bindings bindings = menu_bindings();
  bindings.insert(bindings.end(), others.begin(), others.end());
  return in_scope(scope, bindings);
}

const Bindings& shortcut_bindings() {
  static const Bindings bindings =
      in_scope("shortcuts", {{action::fullscreen, Phrase("Fullscreen"), {Key::f11}, {}},
                             {action::mute, Phrase("Mute"), {Key::m}, {}}});
  return bindings;
}

Bindings with_shortcuts(Bindings bindings) {
  for (const Binding& shortcut : shortcut_bindings()) {
    if (std::ranges::count(bindings, shortcut.action, &Binding::action) == 0)
      bindings.push_back(shortcut);
  }
  return bindings;
}

Binding pause_binding() {
  return {action::pause, Phrase("Pause"), {Key::escape, Key::p}, {Button::start}};
}

Binding share_binding(Button button) {
  return {action::share, Phrase("Share"), {Key::c}, {button}};
}

Binding rewind_binding() {
  return {action::rewind,
          Phrase("Rewind (hold)"),
          {Key::backspace},
          {Button::left_shoulder, Button::right_shoulder}};
}

}  // namespace quartet
