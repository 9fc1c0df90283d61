#include "shell/scores/end_screen.h"

#include <algorithm>
#include <optional>
#include <tuple>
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
        chooser_(context, {}) {}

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
    if (event.phase == PointerEvent::Phase::pressed && names_.contains(event.at))
      return edit_names((event.at.x - names_.x) * record_->board().players / names_.width);
    return chooser_.on_pointer(event) ? choose(buttons_[chooser_.selected()]) : Go{};
  }

  std::vector<Rect> targets() const override {
    std::vector<Rect> places = chooser_.places();
    places.push_back(names_);
    return places;
  }

  void lay_out() override {
    const int names_height = stage().target(36);
    const int buttons_height = is_for_touch() ? stage().target() : 3 * style::row_height + 2;
    const int cause_height = breakdown_.cause.empty() ? 0 : 14;
    const int least = cause_height + 138 + names_height + buttons_height;
    const Block own{BoardLayout::width, {least, std::max(least + 24, 266)}};
    const Block board{BoardLayout::width, {BoardLayout::least_height, 266}};
    const Rect room = stage().over_footer().inset(4, 1);
    const bool is_stacked = orientation_for(room, std::array{own, board}, 8) == Orientation::down;
    const Length panels =
        is_stacked ? Length(least + board.height.least + 4, own.height.most + 274) : own.height;
    const auto [banner, below] = rows_of(room, {{26, 62}, panels});
    const auto [panel, table] = flow(below, {own, board}, is_stacked ? 4 : 8);
    const auto [cause, result, verdict, news, names, buttons] = rows_of(
        panel.inset(8, 5), {cause_height, 54, {28, 40}, {46, 60}, names_height, buttons_height});
    std::tie(panel_, table_, cause_, result_, verdict_, news_place_, names_) =
        std::tie(panel, table, cause, result, verdict, news, names);
    chooser_.move_places(button_places(buttons));
    place_banner(banner);
  }

  Go tick() override {
    if (record_->entry().won) fireworks_.tick();
    if (age() != ticks_before_asking || !is_first_record()) return {};
    return edit_names(record_->entry().names.front().empty() ? 0 : 1);
  }

  void draw(const Painter& painter) const override {
    look_.draw_backdrop(painter.canvas, age());
    fireworks_.draw(painter.canvas);
    painter.canvas.draw_centred(banner_, banner_place_.centre() + Point{0, sway(age(), 200, 1)});
    painter.describe(Rect::around(banner_place_.centre(), banner_.size()),
                     painter.tr(record_->entry().won ? Phrase("Victory") : Phrase("Game over")));
    draw_footer(painter);
    draw_panel(painter, panel_);
    draw_result(painter);
    news_.draw(painter, news_place_);
    draw_names(painter);
    for (int index = 0; index < chooser_.count(); ++index)
      draw_button(painter, chooser_.place(index), buttons_[index].item,
                  index == chooser_.selected());
    draw_score_board(painter, context().host, BoardLayout(table_), record_->board(),
                     record_->scores(), record_->place());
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
  // The first button has a row to itself. For a finger the others are in the footer.
  std::vector<Rect> button_places(Rect area) const {
    if (is_for_touch()) return {area};
    const auto [first, others] = rows_of(area, {style::row_height, the_rest}, 1);
    std::vector<Rect> places = grid_places(others, 4, 2, {others.width / 2, style::row_height}, 1);
    places.insert(places.begin(), first);
    return places;
  }

  // The banner shrinks to fit.
  void place_banner(Rect place) {
    const Sprite& banner = end_banner(record_->entry().won);
    const auto [width, height] = banner.size();
    const int fitted = std::min({height, place.height - 2, place.width * height / width});
    banner_ = resized(banner, {width * fitted / height, fitted});
    banner_place_ = place;
    fireworks_ = Fireworks(place);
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
      return share_run(context(), frontend_.game, record_->replay(), sender_of(names));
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
    if (record_->entry().score == 0) return tr(Phrase("No points this time"));
    if (!place) return tr(Phrase("Not in the top ten this time"));
    return record_->is_best() ? tr(Phrase("A new record!"))
                              : tr(Phrase("Place {0} in the table"), *place + 1);
  }

  void draw_result(const Painter& painter) const {
    const HighScore& result = record_->entry();
    const Rect well = result_;
    const std::string& remark = breakdown_.remark;
    const Rect labels = well.strip(2, 12).inset(8, 0);
    const Rect values = well.strip(remark.empty() ? 20 : 14, 24).inset(8, 0);
    const Color ranked_color = record_->place() ? style::good : style::quiet_text;
    const std::string margin = record_->margin(painter.tr);
    painter.text(cause_.strip(0, 12), breakdown_.cause, {Font::small(), style::bad});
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
    const auto [first_line, second_line] = rows_of(verdict_, {16, margin.empty() ? 0 : 12});
    painter.text(
        first_line, words,
        {font_to_fit(words, well.width), record_->is_unsaved() ? style::bad : ranked_color});
    painter.text(second_line, margin, {.font = Font::small()});
  }

  void draw_names(const Painter& painter) const {
    const Rect row = names_.middle({names_.width, 36});
    const int players = record_->board().players;
    const std::vector<Rect> cells =
        grid_places(row, players, players, {row.width / players - players + 1, row.height}, 2);
    for (int player = 0; player < players; ++player) {
      const Rect caption = cells[player].strip(0, 12);
      std::string label = painter.tr(Phrase("Your name"));
      Color color = style::quiet_text;
      if (const auto& shares = breakdown_.shares; !shares.empty()) {
        label =
            painter.tr(Phrase("Player {0}"), player + 1) + ": " + std::to_string(shares[player]);
        color = shares[player] == std::ranges::max(shares) ? style::accent : style::text;
      }
      painter.text(caption, label, {Font::small(), color, Align::left});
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
  Sprite banner_;
  Rect banner_place_, panel_, table_, cause_, result_, verdict_, news_place_, names_;
  Fireworks fireworks_{Rect()};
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
