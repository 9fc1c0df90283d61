#include "shell/replays/button_bar.h"

#include <algorithm>

#include "ui/decor.h"
#include "ui/layout.h"

namespace quartet {

std::vector<Rect> ButtonBar::targets() const {
  std::vector<Rect> places{line_};
  for (const IconButton& button : buttons_) places.push_back(button.place);
  return places;
}

Action ButtonBar::action_at(Point at) const {
  const auto found = std::ranges::find_if(
      buttons_, [&](const IconButton& each) { return each.place.contains(at); });
  return found == buttons_.end() ? Action{} : found->action;
}

Rect ButtonBar::lay_out(const Stage& stage, int line_height, Size row) {
  const Block line{the_rest, stage.target(line_height)};
  const int height = line.height.least + (stage.is_upright() ? row.height : 0);
  area_ = stage.strip(stage.footer().y - height, height);
  const auto [line_place, row_place] =
      line_up(area_, stage.is_upright() ? Orientation::down : Orientation::across,
              {line, {row.width, row.height}});
  line_ = line_place;
  return row_place;
}

void ButtonBar::draw_background(const Painter& painter) const {
  painter.canvas.fill(area_, ink::black);
  painter.canvas.fill(area_.strip(0, 1), painter.theme[2]);
  draw_footer(painter);
}

}  // namespace quartet
