#pragma once

#include <utility>

#include "ui/screen.h"

namespace quartet {

/// A short scene that plays by itself, and then gives way to another screen. Any press skips it.
class Cutscene : public Screen {
 public:
  Cutscene(Context& context, Ticks length, ScreenMaker next)
      : Screen(context), length_(length), next_(std::move(next)) {}

  Go on_action(ActionEvent event) final { return event.is_press() ? end() : Go{}; }
  Go on_pointer(PointerEvent event) final {
    return event.phase == PointerEvent::Phase::pressed ? end() : Go{};
  }
  std::vector<Rect> targets() const final { return {stage()}; }
  std::vector<Prompt> prompts() const final {
    const int height = stage().target(18);
    return {{action::confirm,
             Phrase("Skip"),
             {stage().right() - 112, stage().bottom() - 6 - height, 104, height},
             /*needs_backing=*/true}};
  }

 protected:
  /// Moves the scene on by a tick.
  virtual void animate() = 0;

  /// Writes the words out letter by letter from the tick `start` on, in the middle of `strip`.
  void draw_caption(const Painter& painter, Rect strip, Phrase words, Ticks start) const;

 private:
  Go tick() final {
    animate();
    return age() >= length_ ? end() : Go{};
  }
  Go end() { return Go::replace(*this, next_(context())); }

  Ticks length_;
  ScreenMaker next_;
};

}  // namespace quartet
