#include "ui/stage.h"

#include <cmath>

namespace quartet {

Stage stage_of(const Viewport& viewport, double density, bool is_for_touch) {
  constexpr double finger = 44;  // CSS px
  // A phone narrower than this has no room for targets of the full size, and gets smaller ones.
  constexpr double narrowest_phone = 360;  // CSS px
  const double shorter_side = std::min(viewport.window.width, viewport.window.height);
  const double target =
      finger * std::min(density, shorter_side / narrowest_phone) / viewport.scale();
  return {Rect::at({}, viewport.canvas),
          is_for_touch ? static_cast<int>(std::ceil(target - 0.01)) : 0};
}

}  // namespace quartet
