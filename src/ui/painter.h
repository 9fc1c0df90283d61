#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "gfx/canvas.h"
#include "gfx/font.h"
#include "gfx/picture.h"
#include "input/devices.h"
#include "text/translator.h"
#include "ui/stage.h"
#include "ui/style.h"

namespace quartet {

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
  std::reference_wrapper<const Font> font = Font::normal();
  Color color = style::text;
  Align align = Align::centre;
  Color shadow = ink::black;
};

/// Something with a meaning, as it was drawn. Screen readers are told of these, notices keep clear
/// of them, and tests inspect them.
struct DrawnText {
  enum class Role : std::uint8_t {
    text,
    title,  ///< The screen's heading.
    hint,   ///< A key, or what it does, in the footer.
    notice,
    picture,  ///< A logo or an icon, which `text` names.
    // The rest have no text.
    field,       ///< A playfield.
    selection,   ///< The frame around what is selected.
    more_above,  ///< A list that can be scrolled up.
    more_below,
  };

  std::string text;
  Rect area;
  bool fits = true;
  bool has_all_glyphs = true;
  Role role = Role::text;
  bool is_wrapped = false;  ///< A line of a paragraph, other than its first.

  bool is_written() const { return role < Role::picture; }
};

/// The accessibility settings that change the picture.
struct EffectOptions {
  bool shake = false;
  bool flashing = false;
  bool high_contrast = false;  ///< Whatever can hurt the player gets a bright outline.

  /// Whether a warning that blinks while `timer` runs is lit now. With flashing off, it stays lit
  /// until the timer ends.
  bool blinks(int timer, int half_period) const {
    return flashing ? timer / half_period % 2 == 1 : timer > 0;
  }
};

/// What a screen draws with: the canvas, the translator and the display options.
struct Painter {
  Canvas& canvas;
  const Translator& tr;
  Device device = Device::keyboard;
  std::vector<DrawnText>* record = nullptr;
  Stage stage{canvas.bounds()};
  EffectOptions effect_options;
  Theme theme = style::default_theme;
  Picture* picture = nullptr;  ///< The one that `canvas` belongs to, if any.
  DrawnText::Role role = DrawnText::Role::text;
  /// The canvas holds the screen's last frame, and only time has passed since then. The screen may
  /// leave out whatever stands still.
  bool has_last_frame = false;

  /// A painter that does not record its text. Use it for text that other text may overlap.
  Painter unrecorded() const { return with(&Painter::record, nullptr); }
  Painter with_theme(Theme other) const { return with(&Painter::theme, other); }
  Painter with_role(DrawnText::Role other) const { return with(&Painter::role, other); }
  /// A painter of the same options for another canvas, such as a field that is drawn apart.
  Painter on(Canvas& other) const {
    return {other, tr, device, nullptr, {other.bounds()}, effect_options, theme};
  }
  /// A painter with pixels of half the size, and so with doubled coordinates. What it draws shows
  /// within `hole`, under whatever this painter draws there later. It needs a `picture`.
  Painter fine(Rect hole) const { return on(picture->open_fine(hole)); }

  /// Records that a logo or an icon, which means `words`, has been drawn in `area`.
  void describe(Rect area, std::string_view words) const {
    if (record != nullptr)
      record->push_back(
          {.text = std::string(words), .area = area, .role = DrawnText::Role::picture});
  }
  /// Records where the action of a game is.
  void mark_field(Rect area) const { mark(area, DrawnText::Role::field); }
  /// Records that `area` shows a part of a list, with so many rows out of sight on each side.
  void mark_list(Rect area, int rows_above, int rows_below) const {
    if (rows_above > 0) mark(area, DrawnText::Role::more_above);
    if (rows_below > 0) mark(area, DrawnText::Role::more_below);
  }
  void mark(Rect area, DrawnText::Role meaning) const {
    if (record != nullptr) record->push_back({.area = area, .role = meaning});
  }

  /// Draws one line, centred vertically in `place`. A line that is too long ends in an ellipsis.
  void text(Rect place, std::string_view line, const TextStyle& style = {}) const;

  /// Draws word-wrapped text from the top of `place`. The last line that fits gets all the
  /// remaining text. Centred lines are balanced in length, so that no word is left on its own.
  void paragraph(Rect place, std::string_view words, const TextStyle& style = {}) const;
  /// Draws a paragraph that is centred in `place` vertically too. It uses the small font if the
  /// text would not fit in the style's.
  void fitted(Rect place, std::string_view words, TextStyle style = {}) const;

 private:
  template <class Member>
  Painter with(Member Painter::* member, std::type_identity_t<Member> value) const {
    Painter changed = *this;
    changed.*member = value;
    return changed;
  }
};

/// The two measures are exact only for text that would fit on a stage.
int text_width(std::string_view line, const Font& font);
int paragraph_height(std::string_view words, const Font& font, int width);

/// Shortens a line that is too long for `width`, and ends it in an ellipsis. For players' own text.
std::string elided(std::string_view line, const Font& font, int width);

/// Returns `wanted` if the line fits in `width` in that font, and otherwise a smaller font.
const Font& font_to_fit(std::string_view line, int width,
                        std::reference_wrapper<const Font> wanted = Font::normal());

}  // namespace quartet
