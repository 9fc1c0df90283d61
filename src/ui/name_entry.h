#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "store/high_scores.h"
#include "ui/chooser.h"
#include "ui/prompts.h"

namespace quartet {

/// Text fields for the players' names, filled in turn by typing or from an on-screen keyboard.
class NameEntry {
 public:
  static constexpr Size keyboard_size{276, 114};
  static const Bindings& bindings();

  /// Each field starts with a suggested name, which the first typed character replaces.
  NameEntry(Context& context, const std::vector<std::string>& suggestions, Rect keyboard,
            int longest = longest_name);

  void on_action(ActionEvent event);
  void on_pointer(PointerEvent event);
  void on_text(std::string_view text);

  /// The names so far, trimmed as they would be stored.
  std::vector<std::string> names() const;
  bool finished() const { return field_ == std::ssize(names_); }

  void draw_field(const Painter& painter, Rect place, int field, Ticks time) const;
  void draw_keyboard(const Painter& painter) const;
  std::vector<Prompt> prompts() const;

 private:
  struct Name {
    std::u32string characters;
    bool suggested = true;
  };

  void press(int key);
  void add(char32_t character);
  void erase();
  void next_field();
  std::string label_of(int key, const Translator& tr) const;

  Context& context_;
  std::vector<Name> names_;
  int field_ = 0;
  int page_;
  int longest_;  // In characters.
  Chooser keys_;
  std::optional<int> pointed_key_;
  std::optional<int> pressed_key_;
};

}  // namespace quartet
