#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "input/devices.h"
#include "ui/painter.h"

namespace quartet {

/// One thing on the screen, as a screen reader is told of it.
struct OutlineItem {
  enum class Kind : std::uint8_t { title, text, button, notice };

  Kind kind = Kind::text;
  std::string label;
  Rect place;
  bool is_selected = false;
  std::vector<DeviceEvent> events;  ///< The input that works a button.
};

/// A screen as a list, in reading order.
struct Outline {
  int screen_number = 0;  ///< See `Shell::screen_number`.
  /// A game or a text field is open, so the screen reader must let keys through.
  bool takes_keys = false;
  std::vector<OutlineItem> items;
};

/// Lists what was `drawn`, with the title first. Each of the `targets` becomes a button that is
/// labelled with the text inside it, and is left out if there is none. `footer` holds the buttons
/// that have labels of their own, which go at the end.
std::vector<OutlineItem> outline_of(std::span<const DrawnText> drawn, std::span<const Rect> targets,
                                    std::span<const OutlineItem> footer, const Translator& tr);

/// A button that is worked by a click in its middle, or by a tap there.
OutlineItem clicked_button(std::string label, Rect place);
OutlineItem tapped_button(std::string label, Rect place);

}  // namespace quartet
