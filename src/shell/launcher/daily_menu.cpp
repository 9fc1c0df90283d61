#include "shell/launcher/daily_menu.h"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "shell/launcher/arcade.h"
#include "shell/launcher/resuming.h"
#include "shell/scores/daily.h"
#include "text/durations.h"
#include "ui/chooser.h"
#include "ui/decor.h"

namespace quartet {
namespace {

constexpr int earlier_days_shown = 6;

class DailyMenu : public Screen {
 public:
  DailyMenu(Context& context, Games games) : Screen(context), chooser_(context, {}) {
    for (const Game* game : games) {
      if (const auto board = game->daily_challenge_board())
        challenges_.push_back({game, board->table});
    }
    DailyMenu::lay_out();
    DailyMenu::on_return();
  }

  Go on_action(ActionEvent event) override {
    if (event.presses(action::back)) return go_back();
    return chooser_.on_action(event) ? play() : Go{};
  }
  Go on_pointer(PointerEvent event) override { return chooser_.on_pointer(event) ? play() : Go{}; }

  void on_return() override {
    day_ = today(context().host);
    for (Challenge& challenge : challenges_) {
      challenge.scores = context().or_report(challenge.table.load(context().host.storage()));
      challenge.kept.reset();
      for (KeptRun& kept : kept_runs_of(context(), *challenge.game)) {
        if (kept.save.replay.standing.afresh() == Standing{Origin::daily, day_})
          challenge.kept = std::move(kept);
      }
    }
  }

  void lay_out() override {
    const int count = static_cast<int>(challenges_.size());
    const Rect area = theme::body.strip(22, theme::body.height - 22);
    chooser_.move_places(
        is_narrow() ? grid_places(area, count, 1, {204, 86}, 4)
                    : grid_places(area, count, count, {std::min(192, 600 / count - 8), 250}, 12));
  }

  Go tick() override {
    if (day_ != today(context().host)) on_return();
    return {};
  }

  void draw(const Painter& painter) const override {
    draw_arcade_room(painter.canvas, age());
    draw_header(painter, painter.tr(Phrase("Daily challenge")));
    draw_footer(painter.canvas);
    const std::string date = painter.tr(Phrase("{0}: one world for all"), format_day(day_));
    painter.text(painter.shown.strip(theme::body.y + 4, 18), date,
                 {.font = font_to_fit(date, painter.shown.width)});
    for (int index = 0; index < chooser_.count(); ++index)
      draw_card(painter, chooser_.place(index), challenges_[index], index == chooser_.selected());
  }

  std::vector<Prompt> prompts() const override {
    return {{action::confirm,
             challenges_[chooser_.selected()].kept ? Phrase("Continue") : Phrase("Play")},
            {action::back, Phrase("Back")}};
  }
  bool fits_narrow() const override { return true; }

 private:
  struct Challenge {
    const Game* game = nullptr;
    ScoreTable table;
    HighScores scores;
    std::optional<KeptRun> kept;
  };

  Go play() {
    const Challenge& challenge = challenges_[chooser_.selected()];
    context().play_menu_sound("coin");
    auto screen = challenge.kept ? resume(context(), *challenge.game, *challenge.kept) : nullptr;
    return Go::open(screen ? std::move(screen)
                           : challenge.game->play_daily_challenge(context(), day_));
  }

  void draw_card(const Painter& painter, Rect place, const Challenge& challenge,
                 bool selected) const {
    const bool narrow = painter.is_narrow();
    const Rect inside = place.inset(8, 6);
    draw_panel(painter.canvas, place);
    draw_marquee(painter.canvas, inside.strip(1, 42), *challenge.game, selected, age());
    const auto best = std::ranges::find(challenge.scores, day_, &HighScore::day);
    const bool played = best != challenge.scores.end();
    const Rect well = inside.strip(narrow ? 47 : 52, narrow ? 26 : 52);
    draw_well(painter.canvas, well);
    painter.text(narrow ? well.inset(6, 0) : well.strip(5, 12), painter.tr(Phrase("Today's best")),
                 {Font::small(), theme::quiet_text, narrow ? Align::left : Align::centre});
    painter.text(narrow ? well.inset(6, 0) : well.strip(22, 24),
                 played ? result_of(*best, challenge.table.ranking) : "—",
                 {narrow ? Font::normal() : Font::heading(), played ? theme::accent : ink::steel[0],
                  narrow ? Align::right : Align::centre});
    if (!narrow) draw_earlier_days(painter, inside.strip(114, 20), challenge);
    if (selected) draw_selection(painter.canvas, place);
  }

  void draw_earlier_days(const Painter& painter, Rect row, const Challenge& challenge) const {
    for (int day = day_ - 1; day >= day_ - earlier_days_shown; --day, row.y += row.height) {
      const auto best = std::ranges::find(challenge.scores, day, &HighScore::day);
      const bool played = best != challenge.scores.end();
      if ((day_ - day) % 2 == 1) painter.canvas.fill(row, ink::night[2]);
      painter.text(row.inset(6, 0), format_day(day),
                   {Font::small(), played ? theme::quiet_text : ink::steel[0], Align::left});
      painter.text(row.inset(6, 0), played ? result_of(*best, challenge.table.ranking) : "—",
                   {.color = played ? theme::text : ink::steel[0], .align = Align::right});
    }
  }

  std::vector<Challenge> challenges_;
  Chooser chooser_;
  int day_ = 0;
};

}  // namespace

std::unique_ptr<Screen> make_daily_menu(Context& context, Games games) {
  return std::make_unique<DailyMenu>(context, games);
}

}  // namespace quartet
