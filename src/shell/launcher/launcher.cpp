#include "shell/launcher/launcher.h"

#include <algorithm>
#include <iterator>

#include "model/unfinished_runs.h"
#include "shell/launcher/arcade.h"
#include "shell/launcher/daily_menu.h"
#include "shell/launcher/goals_screen.h"
#include "shell/launcher/replay_menu.h"
#include "shell/launcher/run_list.h"
#include "shell/settings/settings_dialog.h"
#include "ui/decor.h"
#include "ui/menu.h"

namespace quartet {
namespace {

constexpr Rect cabinet_row = old_stage.strip(62, 240).inset(style::margin / 2, 0);
constexpr Rect card_column = narrow_stage.strip(44, 260);
constexpr int cabinet_width = 150;
constexpr int widest_gap = 8;
constexpr Action paste_action{"paste"};

// The places of the cabinets, and then of the buttons. Where there is no footer, the buttons also
// take its room. With more than four games the cabinets get narrower.
std::vector<Rect> launcher_places(const Context& context, int games, int buttons) {
  const int width = std::min(cabinet_width, cabinet_row.width / games);
  const int gap =
      std::min(widest_gap, (cabinet_row.width - games * width) / std::max(1, games - 1));
  const bool narrow = Rect(context.stage) == narrow_stage;
  auto places = narrow ? grid_places(card_column, games, 1,
                                     {208, std::min(62, card_column.height / games - 3)}, 3)
                       : grid_places(cabinet_row, games, games, {width, cabinet_row.height}, gap);
  const int height = context.stage.target();
  const auto add_row = [&](int top, int count) {
    const Rect row = Rect(context.stage).strip(top, height);
    const int button_gap = narrow ? 0 : 5;
    const int button_width = narrow ? 210 / count : std::min(cabinet_width, 624 / count - 4);
    std::ranges::copy(grid_places(row, count, count, {button_width, height}, button_gap),
                      std::back_inserter(places));
  };
  if (narrow) {
    add_row(332 - height, 3);
    add_row(332, buttons - 3);
  } else {
    add_row(308, buttons);
  }
  return places;
}

class Launcher : public Screen {
 public:
  Launcher(Context& context, Frontends frontends)
      : Screen(context), frontends_(frontends), chooser_(context, {}) {
    bindings_.push_back({paste_action, Phrase("Paste"), {Key::v}, {Button::x}});
    for (const Frontend* frontend : frontends)
      cabinets_.push_back({frontend, frontend->attract_mode()});
    Launcher::lay_out();
    Launcher::on_return();
  }

  Go on_action(ActionEvent event) override {
    // Going back only selects Quit: one Esc too many must not close the program.
    if (event.presses(action::back)) {
      context().play_menu_sound("move");
      chooser_.select(chooser_.count() - 1);
    }
    if (event.presses(paste_action)) return paste();
    return chooser_.on_action(event) ? choose() : Go{};
  }
  Go on_pointer(PointerEvent event) override {
    return chooser_.on_pointer(event) ? choose() : Go{};
  }

  void on_return() override {
    for (int index = 0; Cabinet & cabinet : cabinets_) {
      const Game& game = cabinet.frontend->game;
      cabinet.has_autosave = has_unfinished_run(context().host.storage(), game);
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
    buttons_ = make_buttons();
    chooser_.move_places(
        launcher_places(context(), cabinet_count(), static_cast<int>(buttons_.size())));
  }

  Go tick() override {
    for (const Cabinet& cabinet : cabinets_) cabinet.attract_mode->tick();
    return {};
  }

  void draw(const Painter& painter) const override {
    draw_arcade_hall(painter, age());
    for (int index = 0; index < chooser_.count(); ++index) {
      const Rect place = chooser_.place(index);
      const bool selected = index == chooser_.selected();
      if (index < cabinet_count()) {
        const auto draw_game = !painter.is_narrow() ? draw_cabinet : draw_game_card;
        draw_game(painter, place, cabinets_[index], selected, age());
      } else {
        draw_button(painter, place, buttons_[index - cabinet_count()], selected);
      }
    }
    if (shows_footer()) draw_footer(painter);
  }

  std::vector<Prompt> prompts() const override {
    if (!shows_footer()) return {};
    const bool on_game = chooser_.selected() < cabinet_count();
    return {{action::confirm, on_game ? Phrase("Play") : Phrase("Choose")},
            {paste_action, Phrase("Paste a code")}};
  }
  const Bindings& bindings() const override { return bindings_; }

 private:
  bool shows_footer() const { return !is_narrow() && !is_for_touch(); }
  int cabinet_count() const { return static_cast<int>(cabinets_.size()); }

  // With no footer, Paste is a button.
  std::vector<MenuItem> make_buttons() {
    const auto opens = [this](auto* make) {
      return [this, make] { return Go::open(make(context(), frontends_)); };
    };
    std::vector<MenuItem> buttons{{Phrase("Daily"), "calendar", opens(make_daily_menu)},
                                  {Phrase("Goals"), "star", opens(make_goals_screen)},
                                  {Phrase("Replays"), "film", opens(make_replay_menu)}};
    if (!shows_footer()) buttons.push_back({Phrase("Paste"), "paste", [this] { return paste(); }});
    buttons.push_back(settings_item(context()));
    if (context().host.can_quit())
      buttons.push_back({Phrase("Leave"), "power", [this] { return Go::close(*this); }});
    return buttons;
  }

  Go paste() {
    const auto text = context().host.read_clipboard();
    return text ? Go{.sends = PasteEvent{*text}} : Go{};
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
  Chooser chooser_;
  std::string last_game_;  // As the launcher last saw it.
};

}  // namespace

std::unique_ptr<Screen> make_launcher(Context& context, Frontends frontends) {
  return std::make_unique<Launcher>(context, frontends);
}

}  // namespace quartet
