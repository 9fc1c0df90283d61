#include "ui/medals.h"

#include "ui/chooser.h"
#include "ui/icons.h"

namespace quartet {

void draw_medal(Canvas& canvas, Point centre, Medal medal, bool is_won) {
  constexpr std::array names{"bronze", "silver", "gold"};
  draw_prize(canvas, shell_sprite(names[static_cast<int>(medal)])[0], centre, is_won);
}

void draw_star_row(const Painter& painter, Point centre, int won, int count) {
  const Sprite& star = shell_sprite("star")[0];
  const Size size{star.size().width + 1, star.size().height};
  const Rect row = Rect::around(centre, {count * size.width, size.height});
  for (int index = 0; index < count; ++index)
    draw_prize(painter.canvas, star, {row.x + index * size.width + size.width / 2, centre.y},
               index < won);
  painter.describe(row, painter.tr(Phrase("Stars: {0}"), won));
}

void draw_par_times(const Painter& painter, Rect row, const ParTimes& par,
                    std::optional<Ticks> time, const std::function<std::string(Ticks)>& format) {
  const std::vector<Rect> cells =
      grid_places(row, medals.size(), medals.size(), {68, row.height}, 20);
  for (const Medal medal : medals) {
    const Rect cell = cells[static_cast<int>(medal)];
    const bool is_won = time && *time <= par.of(medal);
    draw_medal(painter.canvas, {cell.x + 6, cell.centre().y}, medal);
    painter.text(cell.inset(4, 0), format(par.of(medal)),
                 {Font::normal(), is_won ? style::good : style::quiet_text, Align::right});
    if (is_won)
      draw_icon(painter.canvas, {cell.right() - 2, cell.y, 14, cell.height}, "check", style::good);
  }
}

}  // namespace quartet
