#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "input/bindings.h"
#include "ui/context.h"
#include "ui/layout.h"

namespace quartet {

/// What a pointer does to the place that it passes over. Where a button elsewhere acts on the
/// selection, it must only mark: it crosses other places on its way to that button.
enum class Hover : std::uint8_t { selects, marks };

/// Tracks which of several rectangles on the screen is selected. Direction actions and the pointer
/// move the selection.
class Chooser {
 public:
  Chooser(Context& context, std::vector<Rect> places, Hover hover = Hover::selects);

  /// Replaces the rectangles after a layout change. The selection stays among them.
  void move_places(std::vector<Rect> places) {
    places_ = std::move(places);
    selected_ = std::max(0, std::min(selected_, count() - 1));
    hovered_.reset();
  }

  int selected() const { return selected_; }
  void select(int index) { selected_ = index; }
  Rect place(int index) const { return places_[index]; }
  const std::vector<Rect>& places() const { return places_; }
  int count() const { return static_cast<int>(places_.size()); }

  /// Both return true if the player has just confirmed the selection.
  bool on_action(ActionEvent event);
  bool on_pointer(PointerEvent event);

  /// Outlines the place under the pointer, unless that is the selected one.
  void draw_hover(Canvas& canvas) const;

 private:
  void move_towards(Point direction);
  void move_to(int index);

  Context& context_;
  std::vector<Rect> places_;
  Hover hover_;
  int selected_ = 0;
  std::optional<int> hovered_;
  std::optional<int> pressed_;
};

/// The mark of a place that is under the pointer, but not selected.
void draw_hover_mark(Canvas& canvas, Rect place);

}  // namespace quartet
