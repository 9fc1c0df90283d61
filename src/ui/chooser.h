#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "input/bindings.h"
#include "ui/context.h"

namespace quartet {

/// The selection among some places on the screen, moved by directions or by the pointer.
class Chooser {
 public:
  Chooser(Context& context, std::vector<Rect> places);

  /// The same number of them, somewhere else.
  void move_places(std::vector<Rect> places) { places_ = std::move(places); }

  int selected() const { return selected_; }
  void select(int index) { selected_ = index; }
  Rect place(int index) const { return places_[index]; }
  int count() const { return static_cast<int>(places_.size()); }

  /// Each returns whether the player has just chosen the selected place.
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

/// `count` places of one size in rows of `columns`, with the whole in the middle of `area`.
std::vector<Rect> grid_places(Rect area, int count, int columns, Size size, int gap);

}  // namespace quartet
