#include "shell/scores/score_board.h"

#include <algorithm>
#include <utility>

#include "gfx/shapes.h"
#include "shell/replays/viewer.h"
#include "shell/scores/names.h"
#include "shell/sharing/sending.h"
#include "text/durations.h"
#include "ui/chooser.h"
#include "ui/decor.h"
#include "ui/icons.h"

namespace quartet {
namespace {

constexpr int score_row_height = 21;
constexpr int first_row_top = 50;
constexpr Action other_rules_action{"other_rules"};

// The columns of one row.
struct ScoreCells {
  explicit ScoreCells(Rect row)
      : rank{row.x + 4, row.y, 16, row.height},
        name{rank.right() + 8, row.y, row.width > 250 ? 140 : 62, row.height},
        level{name.right() + 2, row.y, row.width > 250 ? 54 : 48, row.height},
        score{level.right() + 2, row.y, row.right() - level.right() - 8, row.height} {}

  Rect rank, name, level, score;
};

// On the narrow stage a board is cut to fit.
Rect board_panel(Point corner, Rect shown) {
  return Rect::at(corner, score_board_size).overlap(shown.inset(2, 0));
}

Rect score_row(Rect panel, int place) {
  return panel.strip(first_row_top + place * score_row_height, score_row_height).inset(6, 0);
}

std::string progress_of(const HighScore& entry, const ScoreTable& table, const Translator& tr) {
  if (table.ranking == Ranking::winners_by_time) return entry.won ? result_of(entry, table) : "-";
  return entry.won ? tr(Phrase("Won")) : std::to_string(entry.level);
}

void draw_entry(const Painter& painter, const ScoreCells& cells, const HighScore& entry,
                const ScoreBoard& board, Color color) {
  const ScoreTable& table = board.table;
  std::string names = board.has_names ? joined_names(entry.names, "???") : format_day(entry.day());
  if (table.daily && board.has_names)
    names = fmt::format("{} {}", format_day(entry.day()).substr(5), names);
  const std::string score = std::to_string(entry.score);
  painter.text(cells.name, names, {font_to_fit(names, cells.name.width), color, Align::left});
  painter.text(cells.level, progress_of(entry, table, painter.tr),
               {.font = Font::small(), .color = entry.won ? style::good : style::quiet_text});
  painter.text(cells.score, score, {font_to_fit(score, cells.score.width), color, Align::right});
}

void draw_rank(const Painter& painter, Rect cell, int place, bool is_taken) {
  const Animation& cups = shell_sprite("cup");
  if (place < std::ssize(cups.frames)) {
    painter.canvas.draw_centred(cups[place], cell.centre() + Point{3, 0});
  } else {
    painter.text(cell, std::to_string(place + 1),
                 {.color = is_taken ? painter.theme[3] : ink::steel[0], .align = Align::right});
  }
}

void draw_empty_row(const Painter& painter, const ScoreCells& cells) {
  for (int x = cells.name.x; x < cells.score.right(); x += 6)
    painter.canvas.fill({x, cells.name.centre().y + 4, 2, 1}, painter.theme[2]);
}

std::optional<std::string> best_under(Context& context, const std::vector<ScoreBoard>& boards,
                                      int rules) {
  std::optional<std::int64_t> best;
  for (const ScoreBoard& board : boards) {
    const ScoreTable table = board.table.under_rules(rules);
    for (const HighScore& entry : context.or_report(table.load(context.host.storage()))) {
      if (entry.won && table.ranking == Ranking::winners_by_time) return result_of(entry, table);
      best = std::max(best.value_or(0), entry.score);
    }
  }
  return best ? std::optional(std::to_string(*best)) : std::nullopt;
}

class HighScoresScreen : public Screen {
 public:
  HighScoresScreen(Context& context, std::vector<ScoreBoard> boards, MenuLook look)
      : Screen(context),
        boards_(std::move(boards)),
        versions_{boards_.front().table.rules},
        look_(look),
        chooser_(context, {}, Hover::marks) {
    bindings_.push_back({other_rules_action, Phrase("Other rules"), {Key::tab}, {Button::x}});
    bindings_.push_back(share_binding());
    for (int rules = versions_.front() - 1; rules > 0; --rules) {
      load(rules);
      if (!replay_files_.empty()) versions_.push_back(rules);
    }
    load(versions_.front());
  }

  Go on_action(ActionEvent event) override {
    if (event.presses(action::back)) return go_back();
    if (event.presses(other_rules_action) && versions_.size() > 1) {
      context().play_menu_sound("adjust");
      std::ranges::rotate(versions_, versions_.begin() + 1);
      load(versions_.front());
    }
    if (replay_files_.empty()) return event.presses(action::confirm) ? go_back() : Go{};
    if (event.presses(action::share))
      return share_stored(context(), replay_files_[chooser_.selected()],
                          senders_[chooser_.selected()]);
    return chooser_.on_action(event) ? watch_selected() : Go{};
  }
  Go on_pointer(PointerEvent event) override {
    return chooser_.on_pointer(event) ? watch_selected() : Go{};
  }

  void draw(const Painter& painter) const override {
    look_.draw_backdrop(painter.canvas, age());
    std::string title = painter.tr(Phrase("High scores"));
    const std::string rules = painter.tr(Phrase("Rules {0}"), versions_.front());
    if (versions_.size() > 1) title = is_narrow() ? rules : title + " · " + rules;
    draw_header(painter, title);
    draw_footer(painter);
    for (int index = 0; index < std::ssize(boards_); ++index)
      draw_score_board(painter, corner_of(index), boards_[index], scores_[index]);
    chooser_.draw_hover(painter.canvas);
    if (!replay_files_.empty()) draw_selection(painter.canvas, chooser_.place(chooser_.selected()));
  }

  std::vector<Prompt> prompts() const override {
    std::vector<Prompt> prompts;
    if (!replay_files_.empty() && !is_narrow())
      prompts.push_back({action::confirm, Phrase("Watch the replay")});
    if (!replay_files_.empty() && (!is_narrow() || versions_.size() == 1))
      prompts.push_back({action::share, Phrase("Share")});
    if (versions_.size() > 1) prompts.push_back({other_rules_action, Phrase("Other rules")});
    prompts.push_back({action::back, Phrase("Back")});
    return prompts;
  }

  const Bindings& bindings() const override { return bindings_; }
  Theme theme() const override { return look_.theme; }
  bool fits_narrow() const override { return boards_.size() == 1; }
  void lay_out() override { load(versions_.front()); }

 private:
  void load(int rules) {
    std::vector<Rect> rows;
    scores_.clear();
    replay_files_.clear();
    senders_.clear();
    for (int index = 0; index < std::ssize(boards_); ++index) {
      ScoreTable& table = boards_[index].table;
      table.rules = rules;
      scores_.push_back(context().or_report(table.load(context().host.storage())));
      for (int place = 0; const HighScore& entry : scores_.back()) {
        rows.push_back(score_row(board_panel(corner_of(index), context().shown), place++));
        replay_files_.push_back(table.replay_file(entry));
        senders_.push_back(joined_names(entry.names));
      }
    }
    chooser_.move_places(rows);
    chooser_.select(0);
  }

  Point corner_of(int board) const {
    const int count = static_cast<int>(boards_.size());
    return grid_places(style::body, count, count, score_board_size, 8)[board].corner();
  }

  Go watch_selected() { return watch_stored(context(), replay_files_[chooser_.selected()]); }

  std::vector<ScoreBoard> boards_;
  std::vector<int> versions_;  // Of the rules that have a page. The first is on show.
  std::vector<HighScores> scores_;
  MenuLook look_;
  Chooser chooser_;
  std::vector<std::string> replay_files_;  // For each of the chooser's places.
  std::vector<std::string> senders_;       // Likewise.
  Bindings bindings_ = menu_bindings();
};

}  // namespace

void draw_score_board(const Painter& painter, Point corner, const ScoreBoard& board,
                      const HighScores& scores, std::optional<int> highlighted) {
  const Rect panel = board_panel(corner, painter.shown);
  draw_panel(painter, panel);
  const Rect sign = panel.strip(1, 32).inset(1, 0);
  draw_sign(painter.canvas, sign, painter.theme, /*lit=*/highlighted.has_value(), 0);
  painter.text(sign, painter.tr(board.title), {.color = style::accent});
  const ScoreCells headings(panel.strip(36, 12).inset(6, 0));
  painter.text(headings.name, painter.tr(board.has_names ? Phrase("Name") : Phrase("Date")),
               {Font::small(), ink::steel[1], Align::left});
  painter.text(headings.level, painter.tr(board.level_heading), {Font::small(), ink::steel[1]});
  painter.text(headings.score, painter.tr(Phrase("Score")),
               {Font::small(), ink::steel[1], Align::right});

  for (int place = 0; place < high_score_count; ++place) {
    const Rect row = score_row(panel, place);
    if (place % 2 == 0) draw_stripe(painter, row);
    if (place == highlighted) {
      fill_rounded(painter.canvas, row, ink::green[2]);
      draw_outline(painter.canvas, row, style::good);
    }
    const ScoreCells cells(row);
    const bool is_taken = place < std::ssize(scores);
    if (!board.table.daily) draw_rank(painter, cells.rank, place, is_taken);
    if (is_taken) {
      draw_entry(painter, cells, scores[place], board,
                 place == highlighted ? ink::white : style::text);
    } else {
      draw_empty_row(painter, cells);
    }
  }
}

std::string result_of(const HighScore& entry, const ScoreTable& table) {
  return entry.won && table.ranking == Ranking::winners_by_time
             ? format_duration(entry.ticks, table.tick_rate)
             : std::to_string(entry.score);
}

std::string best_result_on(Context& context, const std::vector<ScoreBoard>& boards) {
  const int newest = boards.front().table.rules;
  for (int rules = newest; rules > 0; --rules) {
    if (const auto best = best_under(context, boards, rules))
      return rules == newest ? context.tr(Phrase("Best: {0}"), *best)
                             : context.tr(Phrase("Rules {0}"), rules) + ": " + *best;
  }
  return context.tr(Phrase("Best: {0}"), 0);
}

std::unique_ptr<Screen> make_high_scores_screen(Context& context, std::vector<ScoreBoard> boards,
                                                MenuLook look) {
  return std::make_unique<HighScoresScreen>(context, std::move(boards), look);
}

}  // namespace quartet
