#pragma once

#include <algorithm>
#include <functional>
#include <optional>

#include "input/bindings.h"
#include "ui/context.h"

namespace quartet {

/// A scrolling list with one selected row. Keys, the wheel and dragging scroll it. A click
/// selects a row, but hovering does not: the pointer crosses rows on its way to the footer.
class ScrollList {
 public:
  static constexpr int row_padding = 8;  ///< On each side of what `draw` hands to `draw_row`.

  explicit ScrollList(Context& context) : context_(context) {}

  /// A finger may get taller rows than `row_height`.
  void move_to(Rect area, int row_height);
  /// The rows that are in sight.
  std::vector<Rect> targets() const;
  int index_at(Point at) const { return first_ + (at.y - rows_.y) / row_height(); }
  Rect rows() const { return rows_; }
  /// Keeps the selected index if it is still in range.
  void set_count(int count);
  int selected() const { return selected_; }
  void select(int index);

  /// Both return true if the player has just confirmed the selected row.
  bool on_action(ActionEvent event);
  bool on_pointer(PointerEvent event);
  void on_wheel(int notches) { scroll_to(first_ + notches); }

  void draw(const Painter& painter, const std::function<void(Rect, int index)>& draw_row) const;

 private:
  struct ScrollDrag {
    int y = 0;
    int first = 0;
    bool on_bar = false;
    bool dragged = false;
  };

  int row_height() const { return context_.stage.target(usual_row_height_); }
  int shown_rows() const { return std::max(1, rows_.height / row_height()); }
  Rect bar() const;
  void scroll_to(int first);
  void drag_to(ScrollDrag& drag, int y);

  Context& context_;
  int usual_row_height_ = style::row_height;
  Rect rows_;
  int count_ = 0;
  int selected_ = 0;
  int first_ = 0;
  std::optional<int> hovered_;
  std::optional<ScrollDrag> drag_;
};

}  // namespace quartet
