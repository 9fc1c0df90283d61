#include "shell/launcher/goals_screen.h"

#include <algorithm>
#include <chrono>
#include <list>
#include <vector>

#include "gfx/shapes.h"
#include "model/goal_tracker.h"
#include "model/standing.h"
#include "shell/launcher/arcade.h"
#include "shell/scores/goal_news.h"
#include "ui/chooser.h"
#include "ui/decor.h"
#include "ui/icons.h"
#include "ui/menu.h"

namespace quartet {
namespace {

constexpr Rect column_area = old_stage.strip(44, 250);
constexpr Rect task_strip = old_stage.strip(297, 36);
constexpr int goal_row_height = 19;
constexpr int first_goal_top = 46;
constexpr std::chrono::milliseconds reviewing_time{8};  // Per frame.

struct GoalColumn {
  const Frontend* frontend = nullptr;
  GoalProgress progress;
  std::vector<Standing> standings;
};

void draw_goal_row(const Painter& painter, Rect row, const Standing& standing) {
  const std::string name = painter.tr(standing.goal->name);
  const Font& font = row.height < style::wide_target ? Font::small() : Font::normal();
  const bool is_earned = standing.is_earned();
  const int width = row.width - 25;
  const int height = std::min(row.height - 4, paragraph_height(name, font, width));
  const Rect words{row.x + 23, row.centre().y - height / 2 - (is_earned ? 0 : 2), width, height};
  draw_goal_sign(painter.canvas, {row.x + 10, row.centre().y}, standing);
  painter.paragraph(words, name, {font, is_earned ? ink::yellow[2] : style::text, Align::left});
  if (!is_earned)
    draw_gauge(painter.canvas, words.strip(height + 1, 2), standing.best, standing.goal->target,
               painter.theme[3]);
}

void draw_figures(const Painter& painter, Rect area, const GoalProgress& progress) {
  const Translator& tr = painter.tr;
  const std::int64_t minutes = progress.seconds / 60;
  const TextStyle look{Font::small(), style::quiet_text};
  draw_well(painter.canvas, area);
  painter.text(
      area.strip(1, 12),
      tr(Phrase("Runs: {0}"), progress.runs) + " · " +
          (minutes < 600 ? tr(Phrase("{0} min"), minutes) : tr(Phrase("{0} h"), minutes / 60)),
      look);
  painter.text(area.strip(13, 12), tr(Phrase("Points: {0}"), progress.points), look);
}

class GoalsScreen : public Screen {
 public:
  GoalsScreen(Context& context, Frontends frontends) : Screen(context) {
    for (const Frontend* frontend : frontends) {
      if (frontend->game.goals.empty()) continue;
      load(columns_.emplace_back(GoalColumn{frontend}));
      if (!columns_.back().progress.reviewed)
        reviews_.emplace_back(context.host.storage(), frontend->game);
    }
  }

  Go on_action(ActionEvent event) override {
    if (event.presses(action::back)) return go_back();
    if (event.phase == ActionEvent::Phase::released || columns_.empty()) return {};
    if (event.action == action::left) select(column_ - 1, row_);
    if (event.action == action::right) select(column_ + 1, row_);
    if (event.action == action::up) select(column_, row_ - 1);
    if (event.action == action::down) select(column_, row_ + 1);
    return {};
  }

  Go on_pointer(PointerEvent event) override {
    for (const int step : {-1, 1}) {
      if (event.phase == PointerEvent::Phase::pressed && is_paged() &&
          arrow(step).contains(event.at))
        select(column_ + step, row_);
    }
    for (int column = 0; column < std::ssize(columns_); ++column) {
      for (const Standing& each : columns_[column].standings) {
        if (is_shown(column) && goal_row(column, each.index).contains(event.at))
          select(column, static_cast<int>(each.index));
      }
    }
    return {};
  }

  std::vector<Rect> targets() const override {
    if (columns_.empty()) return {};
    return {arrow(-1), arrow(1), goal_row(column_, 0)};
  }

  void on_frame(int /*subtick*/) override {
    if (reviews_.empty()) return;
    bool has_more = true;
    context().work_for(reviewing_time,
                       [&] { return has_more = reviews_.front().work(context().host.storage()); });
    if (has_more) return;
    reviews_.pop_front();
    for (GoalColumn& column : columns_) {
      if (reviews_.empty()) load(column);
    }
  }

  void draw(const Painter& painter) const override {
    draw_arcade_room(painter.canvas, age());
    draw_header(painter, painter.tr(Phrase("Goals")));
    draw_footer(painter);
    if (columns_.empty()) return;
    for (int column = 0; column < std::ssize(columns_); ++column) {
      if (is_shown(column))
        draw_column(painter.with_theme(columns_[column].frontend->theme), column);
    }
    for (const int step : {-1, 1}) {
      if (is_paged()) draw_icon_button(painter.canvas, arrow(step), step < 0 ? "left" : "play");
    }
    draw_task(painter, columns_[column_].standings[row_]);
  }

  std::vector<Prompt> prompts() const override { return {{action::back, Phrase("Back")}}; }
  Traits traits() const override { return {}; }

 private:
  void load(GoalColumn& column) const {
    Storage& storage = context().host.storage();
    column.progress = context().or_report(load_goal_progress(storage, column.frontend->game.id()));
    count_earlier_runs(column.progress, storage, column.frontend->game);
    column.standings = standings_of(column.frontend->game.goals, column.progress, storage);
  }

  // A paged screen shows one game at a time, between two arrows.
  bool is_paged() const { return is_narrow() || is_for_touch(); }
  bool is_shown(int column) const { return !is_paged() || column == column_; }
  Rect place_of(int column) const {
    if (is_paged()) return column_area.overlap(stage()).inset(is_narrow() ? 2 : 7, 0);
    const int count = static_cast<int>(columns_.size());
    return grid_places(column_area, count, count,
                       {std::min(152, old_stage.width / count - 6), column_area.height}, 6)[column];
  }
  Rect arrow(int step) const {
    const Size size{stage().target(30), stage().target(42)};
    const int away = (152 + size.width) / 2 + (is_narrow() ? 0 : 8);
    return Rect::around(column_area.strip(0, 42).centre() + Point{step * away, 0}, size);
  }
  // A finger needs taller rows, so they are put side by side.
  Rect goal_row(int column, std::size_t goal) const {
    const int count = static_cast<int>(columns_[column].standings.size());
    const Rect area = place_of(column).strip(first_goal_top, count * goal_row_height).inset(3, 0);
    const int abreast_for_touch = is_narrow() ? 2 : 3;
    const int abreast = is_for_touch() ? abreast_for_touch : 1;
    const int rows = (count + abreast - 1) / abreast;
    return grid_places(area, count, abreast, {area.width / abreast, area.height / rows}, 0)[goal];
  }

  void select(int column, int row) {
    const auto wrap = [](int index, auto count) {
      return static_cast<int>((index + count) % count);
    };
    column = wrap(column, std::ssize(columns_));
    row = wrap(row, std::ssize(columns_[column].standings));
    if (column != column_ || row != row_) context().play_menu_sound("move");
    column_ = column;
    row_ = row;
  }

  void draw_column(const Painter& painter, int index) const {
    const GoalColumn& column = columns_[index];
    const Rect place = place_of(index);
    draw_panel(painter, place.strip(43, place.height - 43));
    draw_marquee(painter, place.strip(0, 42).middle({std::min(place.width, 152), 42}).inset(2, 0),
                 *column.frontend, index == column_, age());
    for (const Standing& each : column.standings) {
      const Rect row = goal_row(index, each.index);
      if (each.is_cup()) draw_stripe(painter, row);
      if (index == column_ && static_cast<int>(each.index) == row_)
        draw_highlight(painter.canvas, row);
      draw_goal_row(painter, row, each);
    }
    draw_figures(painter, place.strip(place.height - 31, 26).inset(4, 0), column.progress);
  }

  static void draw_task(const Painter& painter, const Standing& standing) {
    const Rect panel = task_strip.overlap(painter.stage).inset(painter.is_narrow() ? 2 : 7, 0);
    const Font& font = painter.is_narrow() ? Font::small() : Font::normal();
    std::string words = standing.task(painter.tr);
    if (!standing.is_earned() && standing.best > 0) words += fmt::format(" ({})", standing.steps());
    const int width = panel.width - 12;
    draw_panel(painter, panel);
    painter.paragraph(panel.middle({width, std::min(32, paragraph_height(words, font, width))}),
                      words, {font, standing.is_earned() ? style::good : ink::white});
  }

  std::vector<GoalColumn> columns_;
  std::list<ReplayReview> reviews_;
  int column_ = 0;
  int row_ = 0;
};

}  // namespace

std::unique_ptr<Screen> make_goals_screen(Context& context, Frontends frontends) {
  return std::make_unique<GoalsScreen>(context, frontends);
}

}  // namespace quartet
