#pragma once

#include <utility>
#include <vector>

#include "ui/dialog.h"

namespace quartet {

/// The dialog at the end of a run. It ignores input for its first moments, since the player may
/// still be hammering keys. Going back closes the game's screen too, because the run is over.
class ResultDialog : public Dialog {
 public:
  static constexpr int guard_ticks = 18;

  ResultDialog(Context& context, const Screen& game, const Layout& layout,
               std::vector<MenuItem> items)
      : Dialog(context, layout, std::move(items)), game_(game) {}

  Go on_action(ActionEvent event) override {
    if (guarded()) return {};
    if (!event.presses(action::back)) return Dialog::on_action(event);
    context().play_menu_sound("back");
    return Go::close(game_);
  }
  Go on_pointer(PointerEvent event) override {
    return guarded() ? Go{} : Dialog::on_pointer(event);
  }

  // The menu has "Leave", and a button down there could be hit by a thumb that is still playing.
  std::vector<Prompt> prompts() const override {
    return is_for_touch() ? std::vector<Prompt>() : Dialog::prompts();
  }
  Traits traits() const override {
    Traits traits = Dialog::traits();
    traits.is_animated = guarded();
    return traits;
  }

 private:
  bool guarded() const { return age() < guard_ticks; }

  const Screen& game_;
};

}  // namespace quartet
