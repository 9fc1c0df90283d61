#pragma once

#include <vector>

#include "shell/common/frontend.h"

namespace quartet {

/// The base of a game's main menu. While the game has unfinished runs, its footer offers them.
class MainMenu : public Screen {
 public:
  MainMenu(Context& context, const Frontend& frontend, Bindings bindings = menu_bindings());

  const Game& game() const { return frontend_.game; }

  Go on_action(ActionEvent event) final;
  void on_return() override;
  const Bindings& bindings() const final { return bindings_; }
  std::vector<Prompt> prompts() const override;
  Traits traits() const override;

 protected:
  void draw_logo(const Painter& painter, const Sprite& logo, Point centre) const;

 private:
  /// Gets every action but "back" and "continue".
  virtual Go on_menu_action(ActionEvent event) = 0;

  const Frontend& frontend_;
  Bindings bindings_;
  bool has_runs_ = false;
};

}  // namespace quartet
