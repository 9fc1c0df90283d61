#pragma once

#include <cstdint>

#include "games/supaplex/editor/map_view.h"
#include "ui/screen.h"

namespace quartet::supaplex {

/// Works the editor's map by mouse and fingers: drags draw, erase or pan, and a pinch zooms.
class MapGestures {
 public:
  explicit MapGestures(MapView& map) : map_(map) {}

  /// A drag moves the map instead of drawing on it.
  bool is_panning = false;

  bool is_dragging() const { return drag_ != Drag::none; }
  /// Ends a drag, and leaves what it has drawn so far.
  void interrupt();

  /// What a gesture did to the stroke, for the editor to sound or to finish.
  enum class Stroke : std::uint8_t { unchanged, begun, released };
  Stroke on_pointer(PointerEvent event);
  Stroke on_right_button(RightButtonEvent event);
  void on_pinch(Pinch pinch);
  void on_wheel(int notches);

 private:
  enum class Drag : std::uint8_t { none, drawing, erasing, panning };

  Stroke begin_drag(Drag drag, Point at);
  Stroke end_drag();

  MapView& map_;
  Drag drag_ = Drag::none;
  Point pointer_;
  Pinch pinch_;  // With the spread that it had at the last zoom.
};

}  // namespace quartet::supaplex
