#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "ui/screen.h"

namespace quartet {

/// One or two lines for the player to fill in, one after the other.
struct TextForm {
  using Texts = std::vector<std::string>;  ///< One for each field, trimmed.

  struct Field {
    std::string label;
    std::string suggestion;  ///< The first character that is typed replaces it.
  };

  Phrase title;
  std::vector<Field> fields;
  int longest = 0;              ///< In characters.
  std::size_t first_field = 0;  ///< The one that has the cursor at first.
  /// Called when the dialog closes, even with the whole program, unless the player cancelled it.
  std::function<void(const Texts&)> keep;
  /// Calls `keep` after every change instead, so that going back cancels nothing.
  bool keeps_every_change = false;
  /// Where to go after the last field. The dialog closes in any case.
  std::function<Go(const Texts&)> then;
};

/// The player types, or uses a phone's own keyboard. A gamepad, or a touch screen with no such
/// keyboard, gets one on the screen.
std::unique_ptr<Screen> make_text_dialog(Context& context, TextForm form);

}  // namespace quartet
