#include "shell/scores/duel.h"

#include "model/run_names.h"
#include "ui/decor.h"
#include "ui/icons.h"
#include "ui/layout.h"

namespace quartet {
namespace {

void draw_side(const Painter& painter, Rect row, const Duel::Side& side) {
  const Rect line = row.inset(6, 0);
  const Font& font = font_to_fit(side.headline, line.width / 2, Font::heading());
  const int name_width = line.width - 22 - text_width(side.headline, font);
  const Font& name_font = font_to_fit(side.name, name_width);
  draw_well(painter.canvas, row);
  draw_prize(painter.canvas, shell_sprite("cup")[0], {line.x + 7, line.centre().y}, side.has_won);
  painter.text({line.x + 18, line.y, name_width, line.height},
               elided(side.name, name_font, name_width), {name_font, style::text, Align::left});
  painter.text(line, side.headline,
               {font, side.has_won ? style::accent : style::quiet_text, Align::right});
}

}  // namespace

Duel::Duel(const NamedResult& one, const NamedResult& other, const Game& game,
           const Simulation& start, const Translator& tr) {
  const auto side_of = [&](const NamedResult& own, const NamedResult& rival) {
    return Side{own.name, headline_of(own.result, game, start, tr),
                outranks(own.result, rival.result, game.ranking_in(start))};
  };
  sides = {side_of(one, other), side_of(other, one)};
}

void Duel::draw(const Painter& painter, Rect area) const {
  const auto [upper, lower] = rows_of(area.strip(0, height), {the_rest, the_rest}, 4);
  draw_side(painter, upper, sides[0]);
  draw_side(painter, lower, sides[1]);
}

}  // namespace quartet
