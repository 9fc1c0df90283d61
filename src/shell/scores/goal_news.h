#pragma once

#include <optional>
#include <vector>

#include "model/standing.h"
#include "ui/context.h"
#include "ui/painter.h"

namespace quartet {

/// The cup or the star, which is dark until it is earned.
void draw_goal_sign(Canvas& canvas, Point centre, const Standing& standing);

/// What an end screen says of goals.
struct GoalNews {
  /// Each goal is announced as earned only once, so call this once for an end screen.
  static GoalNews take(Context& context, const Game& game, const Simulation& played);

  /// `area` needs a line of the small font for what was earned, and one or two for the next goal.
  void draw(const Painter& painter, Rect area) const;

  std::vector<Standing> earned;
  std::optional<Standing> next;
};

}  // namespace quartet
