#include "shell/launcher/launcher.h"

#include <algorithm>
#include <iterator>

#include "model/unfinished_runs.h"
#include "shell/launcher/arcade.h"
#include "shell/launcher/daily_screen.h"
#include "shell/launcher/goals_screen.h"
#include "shell/launcher/replay_menu.h"
#include "shell/launcher/run_list.h"
#include "shell/settings/settings_dialog.h"
#include "shell/sharing/sending.h"
#include "ui/decor.h"
#include "ui/icons.h"
#include "ui/menu.h"

namespace quartet {
namespace {

constexpr Length cabinet_width{140, 176};
constexpr int tallest_cabinet = 280;

class Launcher : public Screen {
 public:
  Launcher(Context& context, Frontends frontends)
      : Screen(context),
        frontends_(frontends),
        chooser_(context, std::vector<Rect>(frontends.size())) {
    bindings_.push_back({action::paste, Phrase("Paste"), {Key::v}, {Button::x}});
    for (const Frontend* frontend : frontends)
      cabinets_.push_back({frontend, frontend->attract_mode()});
    Launcher::on_return();
  }

  Go on_action(ActionEvent event) override {
    // Going back only selects Leave: one Esc too many must not close the program.
    if (event.presses(action::back)) {
      context().play_menu_sound("move");
      chooser_.select(chooser_.count() - 1);
    }
    if (event.presses(action::paste)) return paste_code(context());
    return chooser_.on_action(event) ? choose() : Go{};
  }
  Go on_pointer(PointerEvent event) override {
    return chooser_.on_pointer(event) ? choose() : Go{};
  }

  void on_return() override {
    for (int index = 0; Cabinet & cabinet : cabinets_) {
      const Game& game = cabinet.frontend->game;
      cabinet.has_autosave = offers_to_continue(context(), *cabinet.frontend);
      cabinet.best_result = game.best_result(context(), context().tr);
      cabinet.cups = cup_standings(context().host.storage(), game);
      const bool was_just_played =
          game.id() == context().settings().last_game && game.id() != last_game_;
      if (was_just_played && chooser_.selected() < cabinet_count()) chooser_.select(index);
      ++index;
    }
    last_game_ = context().settings().last_game;
  }

  std::vector<Rect> targets() const override { return chooser_.places(); }
  Traits traits() const override { return {.music = &shell_sounds()["launcher"]}; }

  void lay_out() override {
    constexpr int gap = 4;
    buttons_ = make_buttons();
    const int count = static_cast<int>(buttons_.size());
    const Block button{{98, 190}, stage().target()};
    const Rect room = (shows_footer() ? stage().over_footer() : Rect(stage())).inset(gap, 2);
    const int rows_of_buttons = count * (button.width.least + gap) <= room.width ? 1 : 2;
    const int rows_of_games = room.width >= 4 * cabinet_width.least ? 1 : 2;
    const auto [logo, games, bar] = rows_of(room, {{54, 60},
                                                   up_to(rows_of_games * tallest_cabinet),
                                                   rows_of_buttons * (button.height.least + gap)});
    logo_ = Rect::around(logo.centre(), shell_sprite("logo")[0].size());
    const int games_abreast = (cabinet_count() + rows_of_games - 1) / rows_of_games;
    const Size cabinet{std::min(cabinet_width.most, games.width / games_abreast),
                       games.height / rows_of_games};
    std::vector<Rect> places = grid_places(games, cabinet_count(), games_abreast, cabinet, 0);
    const int abreast = (count + rows_of_buttons - 1) / rows_of_buttons;
    for (int first = 0; first < count; first += abreast) {
      const int height = bar.height / rows_of_buttons;
      std::ranges::copy(grid(bar.strip(first / abreast * height, height),
                             std::min(abreast, count - first), button, gap),
                        std::back_inserter(places));
    }
    chooser_.move_places(places);
  }

  Go tick() override {
    for (const Cabinet& cabinet : cabinets_) cabinet.attract_mode->tick();
    return {};
  }

  void draw(const Painter& painter) const override {
    if (!painter.has_last_frame) draw_still_parts(painter);
    std::vector<Rect> covered = chooser_.places();
    covered.push_back(logo_);
    draw_stars(painter.canvas, age(), covered);
    for (int index = 0; index < cabinet_count(); ++index)
      draw_cabinet(painter, chooser_.place(index), cabinets_[index], index == chooser_.selected(),
                   age());
  }

  std::vector<Prompt> prompts() const override {
    if (!shows_footer()) return {};
    const bool on_game = chooser_.selected() < cabinet_count();
    return {{action::confirm, on_game ? Phrase("Play") : Phrase("Choose")},
            {action::paste, Phrase("Paste a code")}};
  }
  const Bindings& bindings() const override { return bindings_; }

 private:
  bool shows_footer() const { return !is_for_touch(); }
  int cabinet_count() const { return static_cast<int>(cabinets_.size()); }

  void draw_still_parts(const Painter& painter) const {
    draw_hall(painter.canvas);
    painter.canvas.draw(shell_sprite("logo")[0], logo_.corner());
    painter.describe(logo_, "Quartet");
    for (int index = cabinet_count(); index < chooser_.count(); ++index)
      draw_button(painter, chooser_.place(index), buttons_[index - cabinet_count()],
                  index == chooser_.selected());
    if (shows_footer()) draw_footer(painter);
  }

  // With no footer, Paste is a button.
  std::vector<MenuItem> make_buttons() {
    const auto opens = [this](auto* make) {
      return [this, make] { return Go::open(make(context(), frontends_)); };
    };
    std::vector<MenuItem> buttons{{Phrase("Daily"), "calendar", opens(make_daily_screen)},
                                  {Phrase("Goals"), "star", opens(make_goals_screen)},
                                  {Phrase("Replays"), "film", opens(make_replay_menu)}};
    if (!shows_footer())
      buttons.push_back({Phrase("Paste"), "paste", [this] { return paste_code(context()); }});
    buttons.push_back(settings_item(context()));
    if (context().host.can_quit())
      buttons.push_back({Phrase("Leave"), "power", [this] { return Go::close(*this); }});
    return buttons;
  }

  Go choose() {
    const int index = chooser_.selected();
    const bool is_game = index < cabinet_count();
    context().play_menu_sound(is_game ? "coin" : "choose");
    if (is_game) return Go::open(enter_game(context(), *cabinets_[index].frontend));
    return buttons_[index - cabinet_count()].choose();
  }

  Frontends frontends_;
  Bindings bindings_ = menu_bindings();
  std::vector<Cabinet> cabinets_;
  std::vector<MenuItem> buttons_;
  Rect logo_;
  Chooser chooser_;
  std::string last_game_;  // As the launcher last saw it.
};

}  // namespace

std::unique_ptr<Screen> make_launcher(Context& context, Frontends frontends) {
  return std::make_unique<Launcher>(context, frontends);
}

}  // namespace quartet
