#include "shell/launcher/goals_screen.h"

#include <algorithm>
#include <chrono>
#include <list>
#include <vector>

#include "gfx/shapes.h"
#include "model/goal_tracker.h"
#include "model/standing.h"
#include "shell/launcher/arcade.h"
#include "shell/launcher/game_tabs.h"
#include "shell/scores/goal_news.h"
#include "ui/chooser.h"
#include "ui/decor.h"
#include "ui/icons.h"
#include "ui/menu.h"

namespace quartet {
namespace {

constexpr std::chrono::milliseconds reviewing_time{8};  // Per frame.

void draw_goal(const Painter& painter, Rect cell, const Standing& standing) {
  const bool is_earned = standing.is_earned();
  const auto [sign, words] = columns_of(cell.inset(2, 0), {20, the_rest});
  const auto [name, task, gauge] = rows_of(words, {12, {12, 32}, 3});
  fill_rounded(painter.canvas, cell.inset(1), standing.is_cup() ? painter.theme[0] : ink::night[2]);
  draw_goal_sign(painter.canvas, sign.centre(), standing);
  painter.text(name, painter.tr(standing.goal->name),
               {Font::small(), is_earned ? ink::yellow[2] : painter.theme[3], Align::left});
  painter.text(name, is_earned ? painter.tr(Phrase("Earned")) : standing.steps(),
               {Font::small(), is_earned ? style::good : style::quiet_text, Align::right});
  painter.fitted(task, standing.task(painter.tr), {.align = Align::left});
  if (!is_earned)
    draw_gauge(painter.canvas, gauge.strip(0, 2), standing.best, standing.goal->target,
               painter.theme[3]);
}

void draw_figures(const Painter& painter, Rect area, const GoalProgress& progress) {
  const Translator& tr = painter.tr;
  const std::int64_t minutes = progress.seconds / 60;
  const TextStyle look{Font::small(), style::quiet_text};
  area = area.middle({area.width, 26});
  painter.text(
      area.strip(1, 12),
      tr(Phrase("Runs: {0}"), progress.runs) + " · " +
          (minutes < 600 ? tr(Phrase("{0} min"), minutes) : tr(Phrase("{0} h"), minutes / 60)),
      look);
  painter.text(area.strip(13, 12), tr(Phrase("Points: {0}"), progress.points), look);
}

class GoalsScreen : public Screen {
 public:
  GoalsScreen(Context& context, Frontends frontends) : Screen(context), tabs_(context, frontends) {
    Storage& storage = context.host.storage();
    for (const Frontend* frontend : frontends) {
      const Game& game = frontend->game;
      if (!game.goals.empty() &&
          !context.or_report(load_goal_progress(storage, game.id())).reviewed)
        reviews_.emplace_back(storage, game);
    }
    load();
  }

  Go on_action(ActionEvent event) override {
    if (tabs_.on_action(event)) load();
    return event.presses(action::back) ? go_back() : Go{};
  }
  Go on_pointer(PointerEvent event) override {
    if (tabs_.on_pointer(event)) load();
    return {};
  }
  std::vector<Rect> targets() const override { return tabs_.targets(); }

  void on_frame(int /*subtick*/) override {
    if (reviews_.empty()) return;
    bool has_more = true;
    context().work_for(reviewing_time,
                       [&] { return has_more = reviews_.front().work(context().host.storage()); });
    if (has_more) return;
    reviews_.pop_front();
    if (reviews_.empty()) load();
  }

  void draw(const Painter& painter) const override {
    draw_arcade_room(painter.canvas, age());
    draw_header(painter, painter.tr(Phrase("Goals")));
    draw_footer(painter);
    tabs_.draw(painter, age());
    draw_panel(painter, panel_);
    // The lifetime figures take the last cell.
    const int count = static_cast<int>(standings_.size()) + 1;
    const std::vector<Rect> cells = grid(panel_.inset(3), count, {at_least(300), {27, 60}});
    for (const Standing& each : standings_) draw_goal(painter, cells[each.index], each);
    draw_figures(painter, cells.back(), progress_);
  }

  std::vector<Prompt> prompts() const override {
    if (is_for_touch()) return {{action::back, Phrase("Back")}};
    return {{action::right, Phrase("Next game")}, {action::back, Phrase("Back")}};
  }
  Traits traits() const override { return {.theme = tabs_.frontend().theme}; }

 private:
  void lay_out() override {
    panel_ = tabs_.lay_out(centred(stage().body().inset(0, 2), {up_to(720)}));
  }

  void load() {
    Storage& storage = context().host.storage();
    const Game& game = tabs_.frontend().game;
    progress_ = load_goal_progress(storage, game.id()).value_or(GoalProgress{});
    count_earlier_runs(progress_, storage, game);
    standings_ = standings_of(game.goals, progress_, storage);
  }

  GameTabs tabs_;
  Rect panel_;
  GoalProgress progress_;
  std::vector<Standing> standings_;
  std::list<ReplayReview> reviews_;
};

}  // namespace

std::unique_ptr<Screen> make_goals_screen(Context& context, Frontends frontends) {
  return std::make_unique<GoalsScreen>(context, frontends);
}

}  // namespace quartet
