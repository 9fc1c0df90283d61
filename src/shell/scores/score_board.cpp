#include "shell/scores/score_board.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "gfx/shapes.h"
#include "shell/common/names.h"
#include "text/durations.h"
#include "ui/decor.h"
#include "ui/icons.h"

namespace quartet {
namespace {

// The columns of one row.
struct ScoreCells {
  explicit ScoreCells(Rect row)
      : rank{row.x + 4, row.y, 16, row.height},
        name{rank.right() + 8, row.y, row.width - 156, row.height},
        level{name.right() + 2, row.y, 54, row.height},
        score{level.right() + 2, row.y, row.right() - level.right() - 8, row.height} {}

  Rect rank, name, level, score;
};

const Font& font_for(Rect row) {
  return row.height < Font::normal().glyph_size().height ? Font::small() : Font::normal();
}

std::string progress_of(const HighScore& entry, const ScoreTable& table, const Translator& tr) {
  if (table.ranking == Ranking::winners_by_time) return entry.won ? result_of(entry, table) : "-";
  if (entry.shots > 0) return fmt::format("{}/{}", entry.level, entry.shots);
  return entry.won ? tr(Phrase("Won")) : std::to_string(entry.level);
}

// A daily challenge belongs to a day in UTC. Any other run is dated by the player's own clock.
std::string label_of(const HighScore& entry, const ScoreBoard& board, const Host& host) {
  if (!board.has_names)
    return board.table.daily ? format_day(entry.day()) : host.local_date(entry.date);
  const std::string names = joined_names(entry.names, "???");
  return board.table.daily ? format_day(entry.day()).substr(5) + ' ' + names : names;
}

void draw_entry(const Painter& painter, const ScoreCells& cells, const std::string& names,
                const HighScore& entry, const ScoreTable& table, Color color) {
  const std::string score = std::to_string(entry.score);
  const Font& font = font_for(cells.name);
  painter.text(cells.name, names, {font_to_fit(names, cells.name.width, font), color, Align::left});
  painter.text(cells.level, progress_of(entry, table, painter.tr),
               {.font = Font::small(), .color = entry.won ? style::good : style::quiet_text});
  painter.text(cells.score, score,
               {font_to_fit(score, cells.score.width, font), color, Align::right});
}

void draw_headings(const Painter& painter, const ScoreCells& cells, const ScoreBoard& board,
                   const HighScores& scores) {
  const bool has_shots = !scores.empty() && scores.front().shots > 0;
  painter.text(cells.name, painter.tr(board.has_names ? Phrase("Name") : Phrase("Date")),
               {Font::small(), ink::steel[1], Align::left});
  painter.text(cells.level.inset(-8, 0),
               painter.tr(has_shots ? Phrase("Level/shots") : board.level_heading),
               {Font::small(), ink::steel[1]});
  painter.text(cells.score, painter.tr(Phrase("Score")),
               {Font::small(), ink::steel[1], Align::right});
}

void draw_rank(const Painter& painter, Rect cell, int place, bool is_taken) {
  const Animation& cups = shell_sprite("cup");
  if (place < std::ssize(cups.frames) && cell.height >= cups[place].size().height) {
    painter.canvas.draw_centred(cups[place], cell.centre() + Point{3, 0});
    painter.describe(cell, std::to_string(place + 1));
  } else {
    painter.text(cell, std::to_string(place + 1),
                 {.font = font_for(cell),
                  .color = is_taken ? painter.theme[3] : ink::steel[0],
                  .align = Align::right});
  }
}

void draw_empty_row(const Painter& painter, const ScoreCells& cells) {
  for (int x = cells.name.x; x < cells.score.right(); x += 6)
    painter.canvas.fill({x, cells.name.centre().y + 4, 2, 1}, painter.theme[2]);
}

}  // namespace

BoardLayout::BoardLayout(Rect its_panel, int wanted_row_height) : panel(its_panel) {
  if (panel.height < height_for(wanted_row_height) && panel.width >= 2 * width.least) columns = 2;
  const int rows = high_score_count / columns;
  has_sign = panel.height >= height_for(0) + rows * wanted_row_height;
  row_height = std::min(wanted_row_height, (panel.height - (has_sign ? height_for(0) : 22)) / rows);
}

Rect BoardLayout::row(int place) const {
  const int rows = high_score_count / columns;
  const Rect first = panel.strip(has_sign ? 50 : 18, row_height).inset(6, 0);
  const Size size{first.width / columns, row_height};
  return Rect::at(first.corner() + Point{place / rows * size.width, place % rows * size.height},
                  size);
}

void draw_score_board(const Painter& painter, const Host& host, const BoardLayout& layout,
                      const ScoreBoard& board, const HighScores& scores,
                      std::optional<int> highlighted) {
  draw_panel(painter, layout.panel);
  if (layout.has_sign) {
    const Rect sign = layout.panel.strip(1, 32).inset(1, 0);
    draw_sign(painter.canvas, sign, painter.theme, /*lit=*/highlighted.has_value(), 0);
    painter.text(sign, painter.tr(board.title), {.color = style::accent});
  }
  for (int place = 0; place < high_score_count; ++place) {
    const Rect row = layout.row(place);
    if (row.y == layout.row(0).y)
      draw_headings(painter, ScoreCells(row.strip(-14, 12)), board, scores);
    if (place % 2 == 0) draw_stripe(painter, row);
    if (place == highlighted) {
      fill_rounded(painter.canvas, row, ink::green[2]);
      draw_outline(painter.canvas, row, style::good);
    }
    const ScoreCells cells(row);
    const bool is_taken = place < std::ssize(scores);
    if (!board.table.daily) draw_rank(painter, cells.rank, place, is_taken);
    if (is_taken) {
      draw_entry(painter, cells, label_of(scores[place], board, host), scores[place], board.table,
                 place == highlighted ? ink::white : style::text);
    } else {
      draw_empty_row(painter, cells);
    }
  }
}

}  // namespace quartet
