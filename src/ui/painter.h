#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "gfx/canvas.h"
#include "gfx/font.h"
#include "input/devices.h"
#include "text/translator.h"
#include "ui/style.h"

namespace quartet {

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
  std::reference_wrapper<const Font> font = Font::normal();
  Color color = style::text;
  Align align = Align::centre;
  Color shadow = ink::black;
};

/// A line of text as it was drawn, for tests to inspect.
struct DrawnText {
  std::string text;
  Rect area;
  bool fits = true;
  bool has_all_glyphs = true;
};

/// Accessibility settings: the effects that a player can turn off.
struct EffectOptions {
  bool shake = false;
  bool flashing = false;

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
  Rect shown = stage;
  EffectOptions effect_options;
  Theme theme = style::default_theme;

  bool is_narrow() const { return shown == narrow_stage; }

  /// A painter that does not record its text for the tests. Use it for text that other text may
  /// overlap.
  Painter unrecorded() const { return {canvas, tr, device, nullptr, shown, effect_options, theme}; }
  Painter with_theme(Theme other) const {
    return {canvas, tr, device, record, shown, effect_options, other};
  }

  /// Draws one line, centred vertically in `place`. A line that is too long ends in an ellipsis.
  void text(Rect place, std::string_view line, const TextStyle& style = {}) const;

  /// Draws word-wrapped text from the top of `place`. The last line that fits gets all the
  /// remaining text. Centred lines are balanced in length, so that no word is left on its own.
  void paragraph(Rect place, std::string_view words, const TextStyle& style = {}) const;
};

/// The two measures are exact only for text that would fit on the stage.
int text_width(std::string_view line, const Font& font);
int paragraph_height(std::string_view words, const Font& font, int width);

/// Shortens a line that is too long for `width`, and ends it in an ellipsis. For players' own text.
std::string elided(std::string_view line, const Font& font, int width);

/// Returns `wanted` if the line fits in `width` in that font, and otherwise a smaller font.
const Font& font_to_fit(std::string_view line, int width,
                        std::reference_wrapper<const Font> wanted = Font::normal());

}  // namespace quartet
