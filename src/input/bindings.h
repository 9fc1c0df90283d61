#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "input/devices.h"
#include "text/translator.h"

namespace quartet {

/// What a key or a button means, such as "confirm". The empty `Action{}` stands for any unbound key
/// or button.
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

/// The keys and buttons of one action. Prompts show the first key, or the first button.
/// A default letter goes by the letter: `Key::m` stands for whichever key prints M. The exceptions
/// are WASD and bindings made `by_place`.
struct Binding {
  Action action;
  Phrase label;
  std::vector<Key> keys;
  std::vector<Button> buttons;
  /// In a two-player game, the player whose pad has these buttons. Even-numbered pads belong to
  /// player 0.
  std::optional<int> player;
  /// The player's rebinding is stored under SCOPE.NAME. A binding with no scope cannot be changed.
  std::string_view scope;
  bool is_by_place = false;
  /// The first key's label on the player's keyboard. `rebound` fills it in.
  std::string key_name;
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
inline constexpr Action share{"share"};
inline constexpr Action paste{"paste"};
inline constexpr Action fullscreen{"fullscreen"};
inline constexpr Action mute{"mute"};

}  // namespace action

/// All the bindings of one screen, with the name and the icon that the settings list them by.
struct ControlSet {
  Phrase name;
  std::string_view icon;
  Bindings bindings;
};

/// The arrows, WASD, the d-pad and the stick as up, down, left and right; then `others`.
Bindings directions_and(const Bindings& others);

/// For letter keys that were chosen for where they lie, such as a pair side by side.
Binding by_place(Binding binding);

/// Sets `scope` on every binding that has no scope yet.
Bindings in_scope(std::string_view scope, Bindings bindings);

const Bindings& menu_bindings();
/// The menu bindings, plus `others`, which one particular menu adds.
Bindings menu_bindings_and(std::string_view scope, const Bindings& others);
/// Global shortcuts. They work on every screen that does not bind their keys to something else.
const Bindings& shortcut_bindings();
/// Adds the global shortcuts at the end, unless they are there already.
Bindings with_shortcuts(Bindings bindings);
Binding pause_binding();
Binding rewind_binding();
Binding share_binding(Button button = Button::right_shoulder);

}  // namespace quartet
