#pragma once

#include <optional>
#include <vector>

#include "games/invaders/rules/state.h"
#include "games/invaders/screens/controls.h"
#include "games/invaders/view/battle_layout.h"
#include "ui/touch_buttons.h"

namespace quartet::invaders {

/// Shares a touch screen between the view and the thumbs. Sideways there are buttons beside the
/// field. Upright each player has a strip below it, where a thumb drags the fighter and fires.
class TouchControls {
 public:
  static LeastSize least_size(int players);

  /// A stage that is not for touch is all left to the view.
  TouchControls(const Stage& stage, int players);

  const TouchLayout& layout() const { return layout_; }
  const BattleLayout& battle() const { return battle_; }
  std::vector<Rect> strips() const;

  /// A finger keeps its strip until it is lifted, wherever it slides.
  void on_touch(const TouchEvent& touch, Controls& controls);
  /// Frees every strip, and lets go of the triggers that their fingers held.
  void let_go(Controls& controls);
  void draw_strips(const Painter& painter, const State& state, Ticks time) const;

 private:
  struct Strip {
    Rect place;
    std::optional<int> finger;
  };

  void lay_out_sideways(const Stage& stage, int players);
  void lay_out_upright(const Stage& stage, int players);
  std::optional<int> player_at(Point at) const;

  TouchLayout layout_;
  BattleLayout battle_;
  std::vector<Strip> strips_;  // One for each player, or none.
};

}  // namespace quartet::invaders
