#include "shell/launcher/daily_menu.h"

#include <algorithm>
#include <iterator>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "model/daily.h"
#include "model/fairness.h"
#include "model/unfinished_runs.h"
#include "shell/launcher/arcade.h"
#include "shell/sharing/sending.h"
#include "text/durations.h"
#include "ui/chooser.h"
#include "ui/decor.h"
#include "ui/icons.h"
#include "ui/second_tap.h"

namespace quartet {
namespace {

constexpr int charted_days = 7;

class DailyMenu : public Screen {
 public:
  DailyMenu(Context& context, Frontends frontends)
      : Screen(context), chooser_(context, {}, Hover::marks) {
    for (const Frontend* frontend : frontends) {
      if (const auto& boards = frontend->game.boards; !boards.empty())
        challenges_.push_back(
            {{frontend, frontend->attract_mode()}, daily_board(boards.front()).table});
    }
    bindings_.push_back(share_binding());
    DailyMenu::on_return();
  }

  Go on_action(ActionEvent event) override {
    if (event.presses(action::back)) return go_back();
    if (event.presses(action::share) && todays_best() != nullptr)
      return share_stored(context(), challenges_[chooser_.selected()].cabinet.frontend->game,
                          challenges_[chooser_.selected()].table.replay_file(*todays_best()));
    return chooser_.on_action(event) ? play() : Go{};
  }
  Go on_pointer(PointerEvent event) override {
    const bool is_click = chooser_.on_pointer(event);
    return is_click && second_tap_.chooses(chooser_.selected(), context().device) ? play() : Go{};
  }
  std::vector<Rect> targets() const override { return chooser_.places(); }

  void on_return() override {
    day_ = today(context().host);
    for (DailyGame& challenge : challenges_) {
      challenge.scores.clear();
      // A day's result under the newest rules comes first, and so hides one under earlier rules.
      for (ScoreTable table = challenge.table; table.rules > 0; --table.rules)
        std::ranges::copy(context().or_report(table.load(context().host.storage())),
                          std::back_inserter(challenge.scores));
      challenge.autosave.reset();
      const Game& game = challenge.cabinet.frontend->game;
      for (Autosave& saved : unfinished_runs(context().host.storage(), game)) {
        if (saved.save.replay.flags.for_restart() == RunFlags{Origin::daily, day_} &&
            !challenge.autosave && !is_altered(saved.save.replay, game))
          challenge.autosave = std::move(saved);
      }
      const HighScore* const best = challenge.best_of(day_);
      challenge.cabinet.has_autosave = challenge.autosave.has_value();
      challenge.cabinet.best_result =
          best == nullptr ? context().tr(Phrase("Not played today"))
                          : context().tr(Phrase("Today: {0}"), result_of(*best, challenge.table));
      if (challenge.autosave && best == nullptr)
        challenge.cabinet.best_result = context().tr(Phrase("Unfinished"));
      if (challenge.autosave && !challenge.autosave->save.replay.flags.sets_record())
        challenge.cabinet.best_result = context().tr(Phrase("Practice run"));
    }
  }

  void lay_out() override {
    const int count = static_cast<int>(challenges_.size());
    const auto [date, cards] = rows_of(stage().body(), {22, up_to(540)});
    date_ = date;
    chooser_.move_places(grid(cards.inset(4, 1), count, {{190, 400}, {116, 290}}));
  }

  Go tick() override {
    for (const DailyGame& challenge : challenges_) challenge.cabinet.attract_mode->tick();
    if (day_ != today(context().host)) on_return();
    return {};
  }

  void draw(const Painter& painter) const override {
    draw_arcade_room(painter.canvas, age());
    draw_header(painter, painter.tr(Phrase("Daily challenge")));
    draw_footer(painter);
    const std::string date = painter.tr(Phrase("{0}: same game for all"), format_day(day_));
    painter.fitted(date_, date);
    for (int index = 0; index < chooser_.count(); ++index)
      draw_card(painter, chooser_.place(index), challenges_[index], index == chooser_.selected());
    chooser_.draw_hover(painter.canvas);
    second_tap_.draw(painter, chooser_.selected(),
                     chooser_.place(chooser_.selected()).corner() + Point{28, 66});
  }

  std::vector<Prompt> prompts() const override {
    std::vector<Prompt> prompts{{action::back, Phrase("Back")}};
    if (todays_best() != nullptr) prompts.insert(prompts.begin(), {action::share, Phrase("Share")});
    prompts.insert(prompts.begin(),
                   {action::confirm, challenges_[chooser_.selected()].autosave ? Phrase("Continue")
                                                                               : Phrase("Play")});
    return prompts;
  }
  const Bindings& bindings() const override { return bindings_; }

 private:
  struct DailyGame {
    Cabinet cabinet;
    ScoreTable table;
    HighScores scores;
    std::optional<Autosave> autosave;

    const HighScore* best_of(int day) const {
      const auto best = std::ranges::find(scores, day, &HighScore::day);
      return best == scores.end() ? nullptr : &*best;
    }
  };

  const HighScore* todays_best() const { return challenges_[chooser_.selected()].best_of(day_); }

  Go play() {
    const DailyGame& challenge = challenges_[chooser_.selected()];
    context().play_menu_sound("coin");
    const Frontend& frontend = *challenge.cabinet.frontend;
    auto screen =
        challenge.autosave ? continue_run(context(), frontend, *challenge.autosave) : nullptr;
    return Go::open(screen ? std::move(screen)
                           : frontend.play(context(), daily_run(frontend.game, day_)));
  }

  void draw_card(const Painter& painter, Rect place, const DailyGame& challenge,
                 bool selected) const {
    const Cabinet& cabinet = challenge.cabinet;
    const Rect front = place.inset(3);
    const auto [game, results] = flow(front, {{at_least(140), at_least(100)}, {at_least(150), 88}});
    const auto [marquee, monitor] = rows_of(game, {marquee_height, the_rest});
    const auto [plate, week] = rows_of(results.inset(10, 0), {17, 60}, 4);
    draw_casing(painter.canvas, front.inset(5, 0), cabinet.frontend->theme, 1);
    draw_marquee(painter, marquee, *cabinet.frontend, selected, age());
    draw_monitor(painter, monitor.inset(13, 8), cabinet);
    draw_plate(painter, plate, cabinet);
    draw_week(painter.with_theme(cabinet.frontend->theme), week, challenge);
    if (selected) draw_selection(painter, place);
  }

  // A bar for each day's best score, with a cup on it for a win, over the day of the month.
  void draw_week(const Painter& painter, Rect area, const DailyGame& challenge) const {
    constexpr int tallest = 28;
    std::int64_t highest = 1;
    for (const HighScore& entry : challenge.scores) {
      if (entry.day() > day_ - charted_days) highest = std::max(highest, entry.score);
    }
    draw_well(painter.canvas, area);
    int day = day_ - charted_days;
    for (const Rect column : grid_places(area, charted_days, charted_days,
                                         {area.width / charted_days, area.height}, 0)) {
      const HighScore* const best = challenge.best_of(++day);
      const int height =
          best == nullptr ? 0 : 4 + static_cast<int>((tallest - 4) * best->score / highest);
      const Rect bar = column.strip(area.height - 16 - height, height).inset(4, 0);
      painter.canvas.fill(column.strip(area.height - 16 - tallest, tallest).inset(4, 0),
                          ink::night[1]);
      painter.canvas.fill(column.strip(area.height - 16, 1).inset(3, 0), painter.theme[2]);
      if (best != nullptr)
        draw_casing(painter.canvas, bar, day == day_ ? Theme(ink::copper).last(4) : painter.theme,
                    2);
      if (best != nullptr && best->won)
        painter.canvas.draw_centred(shell_sprite("cup")[0], bar.strip(-8, 0).centre());
      painter.text(
          column.strip(area.height - 14, 12), format_day(day).substr(8),
          {.font = Font::small(), .color = day == day_ ? style::accent : style::quiet_text});
    }
  }

  std::vector<DailyGame> challenges_;
  Rect date_;
  Chooser chooser_;
  SecondTap second_tap_;
  Bindings bindings_ = menu_bindings();
  int day_ = 0;
};

}  // namespace

std::unique_ptr<Screen> make_daily_menu(Context& context, Frontends frontends) {
  return std::make_unique<DailyMenu>(context, frontends);
}

}  // namespace quartet
