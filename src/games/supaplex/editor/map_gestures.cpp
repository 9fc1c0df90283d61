#include "games/supaplex/editor/map_gestures.h"

#include <utility>

namespace quartet::supaplex {

void MapGestures::interrupt() {
  drag_ = Drag::none;
  map_.drop_stroke();
}

MapGestures::Stroke MapGestures::begin_drag(Drag drag, Point at) {
  if (!map_.covers(at)) return Stroke::unchanged;
  drag_ = drag;
  if (drag == Drag::panning) return Stroke::unchanged;
  map_.move_cursor(map_.cell_at(at));
  drag == Drag::erasing ? map_.begin_erasing() : map_.begin_stroke();
  return Stroke::begun;
}

MapGestures::Stroke MapGestures::end_drag() {
  return std::exchange(drag_, Drag::none) == Drag::none ? Stroke::unchanged : Stroke::released;
}

MapGestures::Stroke MapGestures::on_pointer(PointerEvent event) {
  const Point last = std::exchange(pointer_, event.at);
  if (event.phase == PointerEvent::Phase::pressed) {
    interrupt();
    return begin_drag(is_panning ? Drag::panning : Drag::drawing, event.at);
  }
  if (drag_ == Drag::panning) {
    map_.scroll_by(last - event.at);
  } else if (is_dragging() || map_.covers(event.at)) {
    map_.move_cursor(map_.cell_at(event.at));
  }
  const bool ends = event.phase == PointerEvent::Phase::released && drag_ != Drag::erasing;
  return ends ? end_drag() : Stroke::unchanged;
}

// While a stroke is being drawn, the right button only drops it.
MapGestures::Stroke MapGestures::on_right_button(RightButtonEvent event) {
  if (!event.down) return drag_ == Drag::erasing ? end_drag() : Stroke::unchanged;
  if (!map_.in_stroke()) return begin_drag(Drag::erasing, event.at);
  map_.drop_stroke();
  return Stroke::unchanged;
}

void MapGestures::on_pinch(Pinch pinch) {
  // The first finger has begun a stroke by then, which was not meant.
  if (pinch.begins) {
    map_.cancel_stroke();
    drag_ = Drag::none;
    pinch_ = pinch;
  }
  map_.scroll_by(std::exchange(pinch_.centre, pinch.centre) - pinch.centre);
  const bool has_grown = 2 * pinch.spread > 3 * pinch_.spread;
  if (!has_grown && 3 * pinch.spread >= 2 * pinch_.spread) return;
  map_.zoom(has_grown ? 1 : -1, pinch.centre);
  pinch_.spread = pinch.spread;
}

void MapGestures::on_wheel(int notches) {
  map_.scroll_by({0, 3 * Tileset::small().side * notches});
}

}  // namespace quartet::supaplex
