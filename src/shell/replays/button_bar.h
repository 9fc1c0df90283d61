#pragma once

#include <string_view>
#include <vector>

#include "ui/context.h"

namespace quartet {

namespace action {
inline constexpr Action step_back{"step_back"};
inline constexpr Action step_on{"step_on"};
}  // namespace action

/// A line that shows a run's time, and a row of buttons. The bar lies just above the stage's
/// footer, and on an upright stage the buttons go below the line.
class ButtonBar {
 public:
  Rect area() const { return area_; }
  std::vector<Rect> targets() const;
  /// The action of the button at that point, or a default action if there is none.
  Action action_at(Point at) const;

 protected:
  struct IconButton {
    Action action;
    std::string_view icon;
    Phrase meaning;
    Rect place;
  };

  static constexpr int button_side = 28;  // px

  /// Places the bar and its line, and returns the place of a row of this size.
  Rect lay_out(const Stage& stage, int line_height, Size row);
  void draw_background(const Painter& painter) const;

  Rect area_;
  Rect line_;
  std::vector<IconButton> buttons_;
};

}  // namespace quartet
