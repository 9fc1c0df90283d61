#include "shell/scores/event_board.h"

#include <algorithm>

#include "model/run_names.h"
#include "shell/common/names.h"
#include "ui/decor.h"
#include "ui/layout.h"
#include "ui/medals.h"

namespace quartet {
namespace {

constexpr int par_height = 34;
constexpr int standing_height = 15;

}  // namespace

std::string name_in(const League& league, const Diary& member, const Translator& tr) {
  return &member == &league.own ? tr(Phrase("You")) : name_or(member.name, Phrase("A friend"), tr);
}

std::vector<League::Place> places_shown(const League& league, std::vector<League::Place> standings,
                                        int count) {
  if (std::ssize(standings) <= count) return standings;
  const auto own = std::ranges::find(standings, &league.own, &League::Place::member);
  if (count > 0 && own != standings.end() && own - standings.begin() >= count)
    standings[count - 1] = *own;
  standings.resize(std::max(count, 0));
  return standings;
}

EventBoard::EventBoard(const Game& game, const DailyEvent& event, const League& league,
                       const Translator& tr)
    : pars_{tr(Phrase("Finish"))} {
  constexpr int most_rows = 3;
  for (const std::int64_t par : event.par)
    pars_.push_back(event_headline(result_at(par), game, tr));
  for (const auto& [each, rank] :
       places_shown(league, league.standings(event.day, game), most_rows)) {
    const Diary& member = *each;
    const DailyTry& played = *member.find(event.day, game.id());
    rows_.push_back({rank, name_in(league, member, tr),
                     played.is_checked
                         ? event_headline(played.result, game, tr)
                         : tr(Phrase("{0} (unchecked)"), event_headline(played.result, game, tr)),
                     played.stars, &member == &league.own});
  }
}

int EventBoard::height() const {
  return par_height + 4 + static_cast<int>(rows_.size()) * standing_height;
}

void EventBoard::draw(const Painter& painter, Rect area) const {
  const Rect pars = area.strip(0, par_height - 2);
  draw_well(painter.canvas, pars);
  int stars = 0;
  for (const Rect cell :
       grid_places(pars, most_stars, most_stars, {pars.width / most_stars, pars.height}, 0)) {
    painter.text(cell.strip(17, 12), pars_[stars++], {.font = Font::small()});
    draw_star_row(painter, cell.strip(3, 13).centre(), stars, stars);
  }
  for (int top = par_height; const Row& row : rows_) {
    const Rect line = area.strip(std::exchange(top, top + standing_height), standing_height);
    const Color color = row.is_own ? style::accent : style::text;
    const auto [name, result, won] =
        columns_of(line.inset(2, 0), {the_rest, text_width(row.result, Font::small()), 41}, 4);
    painter.text(name,
                 elided(fmt::format("{}. {}", row.place, row.name), Font::small(), name.width),
                 {Font::small(), color, Align::left});
    painter.text(result, row.result, {Font::small(), color});
    draw_star_row(painter, won.centre(), row.stars, most_stars);
  }
}

}  // namespace quartet
