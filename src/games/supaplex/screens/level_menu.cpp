#include "games/supaplex/screens/level_menu.h"

#include <algorithm>
#include <string>
#include <vector>

#include "games/supaplex/editor/my_levels_menu.h"
#include "games/supaplex/files/campaign.h"
#include "games/supaplex/files/progress.h"
#include "games/supaplex/game.h"
#include "games/supaplex/screens/card_menu.h"
#include "games/supaplex/view/art.h"
#include "games/supaplex/view/thumbnail.h"
#include "shell/launcher/continue_dialog.h"
#include "shell/replays/viewer.h"
#include "text/durations.h"
#include "ui/decor.h"
#include "ui/icons.h"

namespace quartet::supaplex {
namespace {

constexpr int level_columns = 7;
constexpr Size level_card{86, 70};
constexpr Size level_picture{74, 50};
constexpr Action watch_action{"watch"};
constexpr Action my_levels_action{"my_levels"};

class LevelMenu : public CardMenu {
 public:
  explicit LevelMenu(Context& context)
      : CardMenu(context, Phrase("Choose a level"),
                 grid_places(style::body, static_cast<int>(campaign().size()), level_columns,
                             level_card, 3)) {
    for (const Level& level : campaign())
      thumbnails_.push_back(make_thumbnail(Grid::of(level.setup.rows), level_picture));
    read_progress();
  }

  Go on_action(ActionEvent event) override {
    if (event.presses(my_levels_action)) return Go::open(make_my_levels_menu(context()));
    const auto best = progress_.best_win(selected_level());
    return event.presses(watch_action) && best ? watch_stored(context(), best->replay_file())
                                               : CardMenu::on_action(event);
  }

  void on_return() override { read_progress(); }

  const Bindings& bindings() const override { return level_menu_bindings(); }
  std::vector<Prompt> prompts() const override {
    std::vector<Prompt> prompts{{action::confirm, Phrase("Play")},
                                {my_levels_action, Phrase("My levels")},
                                {action::back, Phrase("Back")}};
    if (progress_.best_win(selected_level()))
      prompts.insert(prompts.begin() + 1, {watch_action, Phrase("Watch your best")});
    return prompts;
  }

 private:
  const Setup& selected_level() const { return campaign()[selected()].setup; }

  // If the number of wins has changed, selects the first level that is not won yet.
  void read_progress() {
    const int won_before = progress_.levels_won();
    progress_ = context().or_report(load_progress(context().host.storage()));
    const auto unwon = std::ranges::find_if(
        campaign(), [&](const Level& level) { return !progress_.is_won(level.setup); });
    if (progress_.levels_won() != won_before && unwon != campaign().end())
      select(unwon->setup.level - 1);
  }

  // Draws the screen's title, and beside it the selected level's title and best times.
  void draw_heading(const Painter& painter) const override {
    const Setup& level = selected_level();
    const Rect line = style::header.strip(0, 35).inset(style::margin - 4, 0);
    draw_header(painter, "");
    painter.text(line, painter.tr(Phrase("Choose a level")),
                 {Font::heading(), style::accent, Align::left});
    if (!progress_.is_open(level)) {
      painter.text(line, painter.tr(Phrase("Win level {0} to unlock it."), level.level - 1),
                   {.color = style::quiet_text, .align = Align::right});
      return;
    }
    std::string facts = painter.tr(Phrase("Electrons: {0}"), level.needed);
    const int newest = Rules::info.latest_version;
    const int rules = progress_.best_win(level).value_or(Progress::Win{.rules = newest}).rules;
    if (rules != newest) facts += " · " + painter.tr(Phrase("Rules {0}"), rules);
    if (const auto win = progress_.win_with(level, Help::none, rules))
      facts += " · " + painter.tr(Phrase("Best time: {0}"), format_duration(win->best_ticks));
    if (const auto win = progress_.win_with(level, Help::rewinding, rules))
      facts += " · " + painter.tr(Phrase("With rewind: {0}"), format_duration(win->best_ticks));
    painter.text(line.strip(3, 16), title_in(level, painter.tr.language()),
                 {.color = ink::white, .align = Align::right});
    painter.text(line.strip(20, 12), facts, {Font::small(), style::text, Align::right});
  }

  void draw_card(const Painter& painter, Rect place, int index) const override {
    const Setup& level = campaign()[index].setup;
    const bool open = progress_.is_open(level);
    const Rect picture = place.strip(4, level_picture.height).middle(level_picture);
    painter.canvas.fill(picture, ink::black);
    if (open) {
      painter.canvas.draw_centred(thumbnails_[index], picture.centre());
    } else {
      draw_bare_boards(painter.canvas, picture);
      painter.canvas.draw_centred(sign("sealed_chip"), picture.centre());
      painter.text(picture.moved({1, 0}), "?", {.font = Font::heading(), .color = ink::steel[2]});
    }
    const Rect caption = place.strip(55, 12).inset(7, 0);
    painter.text(caption, std::to_string(level.level),
                 {Font::small(), open ? style::accent : ink::steel[1], Align::left});
    const auto best = progress_.best_win(level);
    const bool assisted = best && best->help == Help::rewinding;
    if (assisted) {
      draw_icon(painter.canvas, {caption.x + 14, caption.y, 12, caption.height}, "assisted",
                ink::blue[3]);
    } else if (progress_.is_won(level)) {
      painter.canvas.draw(sign("won"), caption.corner() + Point{14, 1});
    }
    if (best)
      painter.text(caption, format_duration(best->best_ticks),
                   {Font::small(), assisted ? ink::blue[3] : style::good, Align::right});
  }

  // Its times, and the best win to watch.
  bool has_more_to_offer(int index) const override {
    return progress_.is_won(campaign()[index].setup);
  }

  Go choose(int index) override {
    const Setup& level = campaign()[index].setup;
    if (!progress_.is_open(level)) return refuse();
    context().play_menu_sound("choose");
    return Go::open(start_or_continue(context(), game(), Run(start<Rules>(level))));
  }

  Progress progress_;
  std::vector<Canvas> thumbnails_;
};

}  // namespace

const Bindings& level_menu_bindings() {
  static const Bindings bindings = menu_bindings_and(
      "level_menu", {{watch_action, Phrase("Watch your best"), {Key::r}, {Button::y}},
                     {my_levels_action, Phrase("My levels"), {Key::l}, {Button::x}}});
  return bindings;
}

std::unique_ptr<Screen> make_level_menu(Context& context) {
  return std::make_unique<LevelMenu>(context);
}

}  // namespace quartet::supaplex
