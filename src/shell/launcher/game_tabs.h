#pragma once

#include <vector>

#include "shell/common/frontend.h"
#include "ui/chooser.h"

namespace quartet {

/// The games' signs, as the tabs of a screen that shows one game at a time.
class GameTabs {
 public:
  /// Starts on the game that was played last.
  GameTabs(Context& context, Frontends frontends);

  const Frontend& frontend() const { return *frontends_[shown_]; }
  int index() const { return shown_; }

  /// Places the tabs at the top of `area`, and returns the room below them.
  Rect lay_out(Rect area);
  const std::vector<Rect>& targets() const { return places_; }

  /// Both return true if another game is now shown.
  bool on_action(ActionEvent event);
  bool on_pointer(PointerEvent event);

  void draw(const Painter& painter, Ticks time) const;

 private:
  int count() const { return static_cast<int>(frontends_.size()); }
  bool show(int index);

  Context& context_;
  Frontends frontends_;
  std::vector<Rect> places_;
  int shown_ = 0;
};

}  // namespace quartet
