#include "shell/scores/end_screen.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "gfx/fireworks.h"
#include "gfx/shapes.h"
#include "shell/common/names.h"
#include "shell/replays/viewer.h"
#include "shell/scores/goal_news.h"
#include "shell/sharing/sending.h"
#include "text/durations.h"
#include "text/unicode.h"
#include "ui/decor.h"
#include "ui/icons.h"
#include "ui/question.h"
#include "ui/result_dialog.h"
#include "ui/text_dialog.h"

namespace quartet {
namespace {

constexpr Rect wide_result_panel = Rect::at({8, 64}, score_board_size);
constexpr Rect narrow_result_panel = narrow_stage.strip(30, 305).inset(2, 0);
constexpr Point board_corner{wide_result_panel.right() + 8, wide_result_panel.y};
constexpr int buttons_top = 184;
// The player sees the result before a dialog asks for their name.
constexpr int ticks_before_asking = 3 * ticks_per_second / 2;

struct EndButton {
  Action action;  // For a button that is offered in the footer.
  MenuItem item;
};

class EndScreen : public Screen {
 public:
  EndScreen(Context& context, const Frontend& frontend, std::shared_ptr<TableRecord> record,
            MenuLook look, const PlayAgain& again, Breakdown breakdown)
      : Screen(context),
        frontend_(frontend),
        record_(std::move(record)),
        breakdown_(std::move(breakdown)),
        look_(look),
        news_(GoalNews::take(context, frontend.game,
                             *must(start_of(record_->replay(), frontend.game.rule_sets)))),
        buttons_(make_buttons(again)),
        chooser_(context, button_places()) {}

  Go on_action(ActionEvent event) override {
    if (age() < ResultDialog::guard_ticks) return {};
    if (event.presses(action::back)) return go_back();
    for (const EndButton& button : buttons_) {
      if (event.presses(button.action)) return choose(button);
    }
    return chooser_.on_action(event) ? choose(buttons_[chooser_.selected()]) : Go{};
  }

  Go on_pointer(PointerEvent event) override {
    if (age() < ResultDialog::guard_ticks) return {};
    if (event.phase == PointerEvent::Phase::pressed && name_target().contains(event.at))
      return edit_names((event.at.x - name_target().x) * record_->board().players /
                        name_target().width);
    return chooser_.on_pointer(event) ? choose(buttons_[chooser_.selected()]) : Go{};
  }

  std::vector<Rect> targets() const override {
    std::vector<Rect> places = chooser_.places();
    places.push_back(name_target());
    return places;
  }

  void lay_out() override { chooser_.move_places(button_places()); }

  Go tick() override {
    if (record_->entry().won) fireworks_.tick();
    if (age() != ticks_before_asking || !is_first_record()) return {};
    return edit_names(record_->entry().names.front().empty() ? 0 : 1);
  }

  void draw(const Painter& painter) const override {
    look_.draw_backdrop(painter.canvas, age());
    fireworks_.draw(painter.canvas);
    draw_banner(painter);
    draw_footer(painter);
    if (!is_narrow())
      draw_score_board(painter, context().host, {Rect::at(board_corner, score_board_size)},
                       record_->board(), record_->scores(), record_->place());
    draw_panel(painter, panel());
    draw_result(painter);
    news_.draw(painter, lines().strip(is_narrow() ? 96 : 100, is_narrow() ? 50 : 40));
    draw_names(painter);
    for (int index = 0; index < chooser_.count(); ++index)
      draw_button(painter, chooser_.place(index), buttons_[index].item,
                  index == chooser_.selected());
  }

  std::vector<Prompt> prompts() const override {
    if (!is_for_touch()) return Screen::prompts();
    std::vector<Prompt> prompts;
    for (auto index = chooser_.places().size(); index < buttons_.size(); ++index)
      prompts.push_back({buttons_[index].action, buttons_[index].item.label});
    return prompts;
  }

  Traits traits() const override { return {.music = look_.music, .theme = frontend_.theme}; }

 private:
  Rect panel() const { return is_narrow() ? narrow_result_panel : wide_result_panel; }
  Rect lines() const { return panel().inset(is_narrow() ? 6 : 10, 0); }
  Rect name_row() const { return lines().strip(146, 36); }
  Rect name_target() const { return name_row().middle({lines().width, stage().target(36)}); }

  // The buttons that get no place here are in the footer.
  std::vector<Rect> button_places() const {
    const Rect area = lines().strip(buttons_top, panel().height - buttons_top - 4);
    const Size row{area.width, stage().target()};
    if (is_narrow())
      return is_for_touch() ? grid_places(area, 4, 1, row, 2)
                            : grid_places(area, 5, 1, {row.width, 23}, 0);
    if (is_for_touch()) return {area.middle(row)};
    // The first has a row to itself. The others are in two columns, the longer words on the left.
    constexpr int left_width = 160;
    std::vector<Rect> places{area.strip(0, row.height)};
    for (const int top : {26, 52}) {
      const Rect pair = area.strip(top, row.height);
      places.push_back({pair.x, pair.y, left_width, pair.height});
      places.push_back({pair.x + left_width + 2, pair.y, pair.width - left_width - 2, pair.height});
    }
    return places;
  }

  std::vector<EndButton> make_buttons(const PlayAgain& again) {
    const auto play_again = [this, again] {
      return Go::replace(*this, again.make_screen(context()));
    };
    return {{{"again"}, {again.label_or(Phrase("Play again")), "restart", play_again}},
            {{"rename"}, {Phrase("Change the name"), "pencil", [this] { return edit_names(); }}},
            {action::share, {Phrase("Share"), "share", [this] { return share(); }}},
            {{"watch"}, watch_item(context(), frontend_, record_->replay())},
            {action::back, leave_item(*this)}};
  }

  Go choose(const EndButton& button) {
    context().play_menu_sound("choose");
    return button.item.choose();
  }

  Go share() {
    const auto send = [this](const std::vector<std::string>& names) {
      return share_run(context(), frontend_.game, record_->replay(), joined_names(names));
    };
    const std::vector<std::string>& names = record_->entry().names;
    const bool was_never_asked = joined_names(names).empty() && context().settings().names.empty();
    return was_never_asked ? edit_names(0, send) : send(names);
  }

  // Later records take the names that were given for the first.
  bool is_first_record() const {
    const std::vector<std::string>& names = record_->entry().names;
    return record_->place() && !record_->is_unsaved() && record_->scores().size() == 1 &&
           std::ranges::count(names, "") > 0 && context().settings().names.size() < names.size();
  }

  Go edit_names(std::size_t first_player = 0, std::function<Go(const TextForm::Texts&)> then = {}) {
    TextForm form = name_form(context().tr, record_->entry().names);
    form.first_field = first_player;
    form.keep = [this](const TextForm::Texts& texts) { store_names(texts); };
    form.keeps_every_change = true;
    form.then = std::move(then);
    return Go::open(make_text_dialog(context(), std::move(form)));
  }

  void store_names(const std::vector<std::string>& names) {
    if (names == record_->entry().names && !context().settings().names.empty()) return;
    record_->rename(names);
    context().store("names " + record_->entry().run,
                    [&context = context(), record = record_] { return record->store(context); });
    remember_names(context(), names);
  }

  std::string verdict(const Translator& tr) const {
    if (record_->practice()) return tr(Phrase("Practice is not ranked"));
    if (record_->is_unsaved()) return tr(Phrase("Not saved yet"));
    const std::optional<int> place = record_->place();
    if (!place && std::ranges::count(record_->scores(), record_->entry().run, &HighScore::run) > 0)
      return tr(Phrase("This run has a better result"));
    if (record_->board().table.daily)
      return tr(place ? Phrase("The day's best score!") : Phrase("Not the day's best score"));
    if (!place) return tr(Phrase("Not in the top ten this time"));
    return record_->is_best() ? tr(Phrase("A new record!"))
                              : tr(Phrase("Place {0} in the table"), *place + 1);
  }

  void draw_banner(const Painter& painter) const {
    const Sprite& banner = end_banner(record_->entry().won);
    if (!is_narrow()) {
      painter.canvas.draw_centred(banner, {old_stage.width / 2, 33 + sway(age(), 200, 2)});
      return;
    }
    const Size half{banner.size().width / 2, banner.size().height / 2};
    painter.canvas.draw_centred(resized(banner, half), {old_stage.width / 2, 16});
  }

  void draw_result(const Painter& painter) const {
    const HighScore& result = record_->entry();
    const Rect well = lines().strip(8, 54);
    const std::string remark = is_narrow() ? "" : breakdown_.remark;
    const Rect labels = well.strip(2, 12).inset(8, 0);
    const Rect values = well.strip(remark.empty() ? 20 : 14, 24).inset(8, 0);
    const Color ranked_color = record_->place() ? style::good : style::quiet_text;
    const std::string margin = record_->margin(painter.tr);
    draw_well(painter.canvas, well);
    painter.text(labels, painter.tr(Phrase("Score")),
                 {Font::small(), style::quiet_text, Align::left});
    painter.text(labels, painter.tr(Phrase("Time")),
                 {Font::small(), style::quiet_text, Align::right});
    painter.text(values, std::to_string(result.score),
                 {Font::heading(), style::accent, Align::left});
    painter.text(values, format_duration(result.ticks, record_->board().table.tick_rate),
                 {Font::heading(), style::text, Align::right});
    painter.text(well.strip(39, 12).inset(2, 0), remark,
                 {.font = Font::small(), .color = style::quiet_text});
    const std::string words = verdict(painter.tr);
    painter.text(
        lines().strip(margin.empty() ? 73 : 67, 16), words,
        {font_to_fit(words, well.width), record_->is_unsaved() ? style::bad : ranked_color});
    painter.text(lines().strip(84, 12), margin, {.font = Font::small()});
  }

  void draw_names(const Painter& painter) const {
    const Rect row = name_row();
    const int players = record_->board().players;
    const std::vector<Rect> cells =
        grid_places(row, players, players, {row.width / players - players + 1, row.height}, 2);
    for (int player = 0; player < players; ++player) {
      const Rect caption = cells[player].strip(0, 12);
      std::string label = painter.tr(Phrase("Your name"));
      if (!breakdown_.shares.empty())
        label = painter.tr(Phrase("Player {0}"), player + 1) + (is_narrow() ? " " : ": ") +
                std::to_string(breakdown_.shares[player]);
      painter.text(caption, label, {Font::small(), style::quiet_text, Align::left});
      const std::string& name = record_->entry().names[player];
      const Rect field = cells[player].strip(13, 22);
      // No text box, which would invite typing: here the keys still work the buttons.
      const Rect words{field.x + 20, field.y, field.width - 20, field.height};
      const std::string shown = name.empty() ? "???" : printable(name);
      draw_icon(painter.canvas, {field.x, field.y, 16, field.height}, "pencil", painter.theme[3]);
      painter.text(words, shown,
                   {font_to_fit(shown, words.width), name.empty() ? ink::steel[1] : ink::white,
                    Align::left});
    }
  }

  const Frontend& frontend_;
  std::shared_ptr<TableRecord> record_;
  Breakdown breakdown_;
  MenuLook look_;
  GoalNews news_;
  std::vector<EndButton> buttons_;
  Chooser chooser_;
  Fireworks fireworks_{old_stage.strip(10, 40)};
};

}  // namespace

const Sprite& end_banner(bool won) {
  static const SpriteSheet banners = SpriteSheet::bundled("shell/banners.txt");
  return banners[won ? "victory" : "game_over"][0];
}

std::unique_ptr<Screen> make_end_screen(Context& context, const Frontend& frontend,
                                        std::shared_ptr<TableRecord> record, MenuLook look,
                                        const PlayAgain& again, Breakdown breakdown) {
  return std::make_unique<EndScreen>(context, frontend, std::move(record), look, again,
                                     std::move(breakdown));
}

}  // namespace quartet
