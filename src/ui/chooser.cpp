#include "ui/chooser.h"

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <utility>

#include "gfx/shapes.h"
#include "ui/style.h"

namespace quartet {

Chooser::Chooser(Context& context, std::vector<Rect> places, Hover hover)
    : context_(context), places_(std::move(places)), hover_(hover) {}

bool Chooser::on_action(ActionEvent event) {
  if (event.phase == ActionEvent::Phase::released) return false;
  if (event.action == action::up) move_towards({0, -1});
  if (event.action == action::down) move_towards({0, 1});
  if (event.action == action::left) move_towards({-1, 0});
  if (event.action == action::right) move_towards({1, 0});
  return event.presses(action::confirm);
}

bool Chooser::on_pointer(PointerEvent event) {
  std::optional<int> under;
  for (int index = 0; index < count(); ++index) {
    if (places_[index].contains(event.at)) under = index;
  }
  // A finger that is lifted is over nothing.
  hovered_ = context_.device == Device::touch ? std::nullopt : under;
  if (under && hover_ == Hover::selects) move_to(*under);
  if (event.phase == PointerEvent::Phase::pressed) pressed_ = under;
  // A click is a press and a release on the same rectangle, so sliding off cancels it.
  if (event.phase != PointerEvent::Phase::released) return false;
  if (std::exchange(pressed_, std::nullopt) != under || !under) return false;
  move_to(*under);
  return true;
}

void Chooser::draw_hover(Canvas& canvas) const {
  if (hovered_ && *hovered_ != selected_) draw_hover_mark(canvas, places_[*hovered_]);
}

// Selects the nearest rectangle in that direction, wrapping around at the end. Left and right stay
// in the row. Up and down may also shift sideways, to reach a shorter row.
void Chooser::move_towards(Point direction) {
  std::optional<std::tuple<bool, int, int, int>> best;
  for (int index = 0; index < count(); ++index) {
    const Point apart = places_[index].centre() - places_[selected_].centre();
    const int ahead = apart.x * direction.x + apart.y * direction.y;
    const int aside = std::abs(apart.x * direction.y + apart.y * direction.x);
    if (ahead == 0 || (direction.x != 0 && aside != 0)) continue;
    const std::tuple rank{ahead < 0, ahead, aside, index};
    if (!best || rank < *best) best = rank;
  }
  if (best) move_to(std::get<3>(*best));
  hovered_.reset();
}

void Chooser::move_to(int index) {
  if (std::exchange(selected_, index) != index) context_.play_menu_sound("move");
}

void draw_hover_mark(Canvas& canvas, Rect place) { draw_outline(canvas, place, ink::steel[3]); }

}  // namespace quartet
