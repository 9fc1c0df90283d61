#include "ui/touch_buttons.h"

#include <algorithm>
#include <ranges>

#include "gfx/regions.h"
#include "gfx/shapes.h"
#include "gfx/sprites.h"

namespace quartet {

void add_steering(std::vector<TouchButton>& buttons, Rect strip, Action left, Action right) {
  strip.width /= 2;
  buttons.push_back({left, "left", strip});
  buttons.push_back({right, "right", strip.moved({strip.width, 0})});
}

bool Fingers::hold(Action action) const {
  return std::ranges::count(actions_ | std::views::values, action) > 0;
}

// A finger that slides off all the buttons keeps holding its last button, because the player is
// watching the game and not their thumbs.
std::vector<ActionEvent> Fingers::move(int finger, Point at, std::span<const TouchButton> buttons) {
  const auto under = std::ranges::find_if(
      buttons, [&](const TouchButton& button) { return button.place.contains(at); });
  if (under == buttons.end() || (has(finger) && actions_[finger] == under->action)) return {};
  std::vector<ActionEvent> events = lift(finger);
  actions_[finger] = under->action;
  events.push_back({under->action});
  return events;
}

std::vector<ActionEvent> Fingers::lift(int finger) {
  const auto lifted = actions_.extract(finger);
  if (lifted.empty() || hold(lifted.mapped())) return {};
  return {{lifted.mapped(), ActionEvent::Phase::released}};
}

std::vector<ActionEvent> Fingers::lift_all() {
  std::vector<ActionEvent> events;
  while (!actions_.empty())
    std::ranges::copy(lift(actions_.begin()->first), std::back_inserter(events));
  return events;
}

void draw_touch_buttons(const Painter& painter, std::span<const TouchButton> buttons,
                        const Fingers& fingers) {
  Canvas& canvas = painter.canvas;
  for (const TouchButton& button : buttons) {
    const bool held = fingers.hold(button.action);
    const Rect base = button.place.inset(2);
    const Rect cap = base.strip(held ? 3 : 0, base.height - 3);
    const Theme shades = held ? Theme(ink::copper) : painter.theme;
    fill_rounded(canvas, base.strip(3, base.height - 3), shades[0], 4);
    fill_rounded(canvas, cap, shades[1], 4);
    fill_rounded(canvas, cap.strip(0, cap.height - 2), shades[2], 4);
    fill_rounded(canvas, cap.inset(1, 2), shades[0], 3);
    canvas.draw_centred(touch_icon(button.icon), cap.centre());
  }
}

const Canvas& touch_icon(std::string_view name) {
  static const SpriteSheet icons = SpriteSheet::bundled("shell/touch.txt");
  return icons[name][0];
}

}  // namespace quartet
