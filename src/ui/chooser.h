#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "input/bindings.h"
#include "ui/context.h"

namespace quartet {

/// Tracks which of several rectangles on the screen is selected. Direction actions and the pointer
/// move the selection.
class Chooser {
 public:
  Chooser(Context& context, std::vector<Rect> places);

  /// Replaces the rectangles after a layout change. Their number must stay the same.
  void move_places(std::vector<Rect> places) { places_ = std::move(places); }

  int selected() const { return selected_; }
  void select(int index) { selected_ = index; }
  Rect place(int index) const { return places_[index]; }
  int count() const { return static_cast<int>(places_.size()); }

  /// Each returns true if the player has just confirmed the selection.
  bool on_action(ActionEvent event);
  bool on_pointer(PointerEvent event);

 private:
  void move_towards(Point direction);
  void move_to(int index);

  Context& context_;
  std::vector<Rect> places_;
  int selected_ = 0;
  std::optional<int> pressed_;
};

/// Lays out `count` rectangles of one size in a grid of `columns` columns, centred in `area`.
std::vector<Rect> grid_places(Rect area, int count, int columns, Size size, int gap);

}  // namespace quartet
