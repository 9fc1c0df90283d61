#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "input/devices.h"
#include "text/translator.h"

namespace quartet {

/// What a player means by a key or a button. A default one stands for any that has no meaning.
struct Action {
  std::string_view name;

  bool operator==(const Action&) const = default;
};

struct ActionEvent {
  enum class Phase : std::uint8_t { pressed, repeated, released };

  Action action;
  Phase phase = Phase::pressed;

  bool operator==(const ActionEvent&) const = default;
  bool is_press() const { return phase == Phase::pressed; }
  bool presses(Action other) const { return is_press() && action == other; }
};

/// Prompts show the first key, or the first button.
struct Binding {
  Action action;
  Phrase label;
  std::vector<Key> keys;
  std::vector<Button> buttons;
  /// In a game for two, whose pad the buttons are on: the even pads are player 0's.
  std::optional<int> player;
  /// With the action's name, what the player's own choice is stored under. With none, it is fixed.
  std::string_view scope;
};

using Bindings = std::vector<Binding>;

namespace action {

inline constexpr Action up{"up"};
inline constexpr Action right{"right"};
inline constexpr Action down{"down"};
inline constexpr Action left{"left"};
inline constexpr Action confirm{"confirm"};
inline constexpr Action back{"back"};
inline constexpr Action pause{"pause"};
inline constexpr Action rewind{"rewind"};
inline constexpr Action fullscreen{"fullscreen"};
inline constexpr Action mute{"mute"};

}  // namespace action

/// All that one screen answers to, under the name that the settings list it by.
struct ControlSet {
  Phrase name;
  std::string_view icon;
  Bindings bindings;
};

/// The arrows, WASD, the d-pad and the stick as up, down, left and right; then `others`.
Bindings directions_and(const Bindings& others);

/// Gives that scope to those that have none.
Bindings in_scope(std::string_view scope, Bindings bindings);

const Bindings& menu_bindings();
/// Those of the menus, and some that one of them adds.
Bindings menu_bindings_and(std::string_view scope, const Bindings& others);
/// They work on every screen that has no other use for their keys.
const Bindings& shortcut_bindings();
Binding pause_binding();
Binding rewind_binding();

}  // namespace quartet
