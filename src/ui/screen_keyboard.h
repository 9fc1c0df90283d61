#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "ui/chooser.h"

namespace quartet {

/// A keyboard for a thumb or a gamepad, in the lower part of the stage. It starts on the alphabet
/// of the player's language, and one key turns to the others.
class ScreenKeyboard {
 public:
  /// What a key does.
  struct Stroke {
    enum class Kind : std::uint8_t { character, erase, done };

    Kind kind = Kind::character;
    char32_t character = 0;
  };

  explicit ScreenKeyboard(Context& context);

  /// Follows the shape of the stage.
  void lay_out();

  std::optional<Stroke> on_action(ActionEvent event);
  std::optional<Stroke> on_pointer(PointerEvent event);
  const std::vector<Rect>& targets() const { return keys_.places(); }
  void draw(const Painter& painter) const;

 private:
  std::optional<Stroke> press(int key);
  std::string label_of(int key, const Translator& tr) const;

  Context& context_;
  std::size_t page_ = 0;
  Chooser keys_;
};

}  // namespace quartet
