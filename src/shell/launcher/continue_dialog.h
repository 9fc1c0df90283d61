#pragma once

#include <memory>

#include "shell/game.h"

// The ways into a game, each of which offers the player's unfinished runs first.

namespace quartet {

/// The game's first screen. A game with no menu resumes its newest run instead, and asks only if it
/// has several normal ones.
std::unique_ptr<Screen> enter_game(Context& context, const Game& game);

/// The same, but a game with a menu first offers to continue its unfinished runs.
std::unique_ptr<Screen> offer_game(Context& context, const Game& game);

/// Plays a new run. If the player has left one like it unfinished, it first asks whether to
/// continue that one, or to give it up for the new one.
std::unique_ptr<Screen> start_or_continue(Context& context, const Game& game, Run run);

/// The base of a game's main menu. While the game has unfinished runs, its footer offers them.
class MainMenu : public Screen {
 public:
  MainMenu(Context& context, const Game& game, Bindings bindings = menu_bindings());

  Go on_action(ActionEvent event) final;
  void on_return() override;
  const Bindings& bindings() const final { return bindings_; }
  std::vector<Prompt> prompts() const final;
  Theme theme() const final { return game_.theme(); }
  /// Upright with a keyboard, the footer would have no room for the keys' prompts.
  bool fits_narrow() const final { return context().device == Device::touch; }

 protected:
  /// On the narrow stage, which has no room for the logo, it draws the game's lit sign.
  void draw_logo(const Painter& painter, const Sprite& logo, Point centre) const;

 private:
  /// Gets every action but "back" and "continue".
  virtual Go on_menu_action(ActionEvent event) = 0;
  /// What the game adds to the footer.
  virtual std::vector<Prompt> own_prompts() const { return {}; }

  const Game& game_;
  Bindings bindings_;
  bool has_autosave_ = false;
};

}  // namespace quartet
