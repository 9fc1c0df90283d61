#pragma once

#include <optional>
#include <utility>

#include "ui/icons.h"

namespace quartet {

/// Tells a click that selects a card or a row from one that chooses it. A finger always needs two
/// taps, even on what was selected from the start, as it may only want to see the choices.
class SecondTap {
 public:
  /// For a screen on which a mouse chooses with its first click.
  bool chooses(int clicked, Device device) { return chooses(clicked, clicked, device); }
  bool chooses(int clicked, int selected_before, Device device) {
    if (device != Device::touch) return clicked == selected_before;
    return std::exchange(tapped_, clicked) == clicked && clicked == selected_before;
  }

  /// Shows at `centre` that the next tap chooses, if `selected` has had its first.
  void draw(const Painter& painter, int selected, Point centre) const {
    if (tapped_ == selected && painter.device == Device::touch)
      draw_icon_button(painter, Rect::around(centre, {26, 26}), "check", Phrase("Choose"),
                       /*lit=*/true);
  }

 private:
  std::optional<int> tapped_;
};

}  // namespace quartet
