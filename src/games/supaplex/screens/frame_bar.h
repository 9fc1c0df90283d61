#pragma once

#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/model/input_plan.h"
#include "ui/screen.h"

namespace quartet::supaplex {

/// What lies below the picture when a run is stepped through: a film strip of the keys of each
/// frame, and the buttons that choose keys and step.
class FrameBar {
 public:
  FrameBar() = default;
  /// The bar lies just above the stage's footer.
  FrameBar(const Stage& stage, bool has_snap);

  Rect area() const { return area_; }
  std::vector<Rect> targets() const;
  /// A default action if no button is there.
  Action action_at(Point at) const;
  /// How many frames after the next one the strip shows at that point. It may be negative.
  std::optional<int> frames_on_at(Point at) const;

  /// `next` is what the coming frame will be played with.
  void draw(const Painter& painter, const Run& run, const InputPlan& plan, Wish next) const;

 private:
  struct Control {
    Action action;
    std::string_view icon;
    Phrase meaning;
    Rect place;
  };

  Rect strip() const;
  Rect cell_of(int frames_on) const;
  void draw_strip(const Painter& painter, const Run& run, const InputPlan& plan, Wish next) const;

  Rect area_;
  Rect film_;  // The strip, with its caption.
  std::vector<Control> controls_;
};

}  // namespace quartet::supaplex
