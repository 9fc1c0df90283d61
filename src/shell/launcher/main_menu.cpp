#include "shell/launcher/main_menu.h"

#include <utility>

#include "shell/launcher/run_list.h"

namespace quartet {
namespace {

constexpr Action continue_action{"continue"};

}  // namespace

MainMenu::MainMenu(Context& context, const Frontend& frontend, Bindings bindings)
    : Screen(context), frontend_(frontend), bindings_(std::move(bindings)) {
  bindings_.push_back({continue_action, Phrase("Continue"), {Key::c}, {Button::y}});
  MainMenu::on_return();
}

Go MainMenu::on_action(ActionEvent event) {
  if (event.presses(action::back)) return go_back();
  if (!event.presses(continue_action)) return on_menu_action(event);
  if (!has_runs_) return {};
  context().play_menu_sound("choose");
  return Go::open(make_run_list(context(), frontend_));
}

void MainMenu::on_return() {
  has_runs_ = has_unfinished_run(context().host.storage(), frontend_.game);
}

Traits MainMenu::traits() const { return {.theme = frontend_.theme, .place = game().id()}; }

void MainMenu::draw_logo(const Painter& painter, const Sprite& logo, Point centre) const {
  painter.canvas.draw_centred(logo, centre);
  painter.describe(Rect::around(centre, logo.size()), painter.tr(game().full_name));
}

std::vector<Prompt> MainMenu::prompts() const {
  std::vector<Prompt> prompts;
  if (has_runs_) prompts.push_back({continue_action, Phrase("Continue")});
  if (!is_for_touch()) prompts.push_back({action::confirm, Phrase("Choose")});
  prompts.push_back({action::back, Phrase("Back")});
  return prompts;
}

}  // namespace quartet
