#pragma once

#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/model/input_plan.h"
#include "shell/replays/button_bar.h"

namespace quartet::supaplex {

/// What lies below the picture when a run is stepped through: a film strip of the keys of each
/// frame, and the buttons that choose keys and step.
class FrameBar : public ButtonBar {
 public:
  FrameBar() = default;
  FrameBar(const Stage& stage, bool has_snap);

  /// How many frames after the next one the strip shows at that point. It may be negative.
  std::optional<int> frames_on_at(Point at) const;

  /// `next` is what the coming frame will be played with.
  void draw(const Painter& painter, const Run& run, const InputPlan& plan, Wish next) const;

 private:
  Rect strip() const;
  Rect cell_of(int frames_on) const;
  void draw_strip(const Painter& painter, const Run& run, const InputPlan& plan, Wish next) const;
};

}  // namespace quartet::supaplex
