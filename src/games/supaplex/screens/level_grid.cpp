#include "games/supaplex/screens/level_grid.h"

#include <algorithm>
#include <array>

#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/model/game.h"
#include "games/supaplex/model/par_times.h"
#include "games/supaplex/screens/frontend.h"
#include "games/supaplex/view/art.h"
#include "games/supaplex/view/thumbnail.h"
#include "games/supaplex/view/view.h"
#include "shell/replays/viewer.h"
#include "shell/sharing/sending.h"
#include "text/durations.h"
#include "ui/decor.h"
#include "ui/icons.h"
#include "ui/medals.h"

namespace quartet::supaplex {
namespace {

// A chapter to a row, or as many columns as there are chapters.
constexpr CardGrid level_cards{levels_per_chapter, chapter_count, {{72, 110}, {64, 90}}, 3};

Rect picture_in(Rect card) { return card.strip(4, card.height - 20).inset(6, 0); }

std::string joined_facts(const std::string& one, const std::string& other) {
  return one.empty() || other.empty() ? one + other : one + " · " + other;
}

int count_of(const Pack& pack) { return static_cast<int>(pack.levels.size()); }

// A glimpse of its chapter, for a level that is still locked.
void draw_wall_under(Canvas& canvas, Rect picture, int chapter) {
  const Tileset& tiles = Tileset::small();
  const Rect foot = picture.strip(picture.height - tiles.side, tiles.side);
  const Canvas::Clip clip(canvas, foot);
  for (int x = 0; x < foot.width; x += tiles.side)
    canvas.draw((*tiles.walls[chapter])[0], foot.corner() + Point{x, 0});
  canvas.tint(foot, ink::black, 55);
}

}  // namespace

LevelGrid::LevelGrid(Context& context, Pack pack, int number)
    : CardMenu(context, Phrase("Choose a level"), level_cards, count_of(pack)),
      pack_(std::move(pack)) {
  read_progress();
  if (number > 0) select(number - 1);
}

// The details share the header with the screen's name. If that is too narrow they get a panel
// under the cards, next to the buttons that act on the level.
void LevelGrid::lay_out() {
  constexpr int name_width = 220;
  constexpr int least_details_width = 390;
  constexpr int details_panel_height = 54;
  thumbnails_.clear();
  const Rect line = stage().header().strip(3, 30).inset(style::margin - 4, 0);
  if (line.width >= name_width + least_details_width) {
    const auto [left, right] = columns_of(line, {name_width, the_rest});
    name_ = left;
    details_ = right;
    place_cards(stage().body());
  } else {
    const auto [cards, panel] =
        rows_of(stage().body().inset(0, 2), {the_rest, details_panel_height}, 2);
    name_ = line;
    details_ = panel.inset(12, 6);
    place_cards(cards);
  }
}

Go LevelGrid::on_action(ActionEvent event) {
  const auto best = best_win();
  if (event.presses(action::share) && best)
    return share_stored(context(), supaplex::game(), best->replay_file());
  return event.presses(watch_action) && best
             ? watch_stored(context(), supaplex::frontend(), best->replay_file())
             : CardMenu::on_action(event);
}

Traits LevelGrid::traits() const { return {.theme = View::theme}; }

// If the number of wins has changed, selects the next level that is not won yet.
void LevelGrid::read_progress() {
  const std::vector<Level>& levels = pack_.levels;
  const int won_before = progress_.levels_won(levels);
  progress_ = context().or_report(load_progress(context().host.storage(), pack_.id));
  const auto unwon =
      std::find_if(levels.begin() + (pack_.id.empty() ? 0 : selected()), levels.end(),
                   [&](const Level& level) { return !progress_.is_won(level.setup); });
  if (progress_.levels_won(levels) != won_before && unwon != levels.end())
    select(unwon->setup.level - 1);
}

std::string LevelGrid::duration_of(const Progress::Win& win) const {
  return format_duration(win.best_ticks, adapter_for(selected_level()).info().tick_rate);
}

std::string LevelGrid::times_of(const Setup& level, const Translator& tr) const {
  std::string times;
  if (const auto win = progress_.win_with(level, Help::none))
    times = tr(Phrase("Best time: {0}"), duration_of(*win));
  if (const auto win = progress_.win_with(level, Help::assisted))
    times = joined_facts(times, tr(Phrase("With help: {0}"), duration_of(*win)));
  return times;
}

std::string LevelGrid::aim_of(const Setup& level, const Translator& tr) const {
  const auto par = progress_.is_won(level) ? par_times_of(level) : std::nullopt;
  const auto medal = medal_of(level, progress_);
  if (!par || medal == Medal::gold) return tr(Phrase("Electrons: {0}"), level.needed);
  constexpr std::array next_medals{Phrase("Bronze: {0}"), Phrase("Silver: {0}"),
                                   Phrase("Gold: {0}")};
  const std::size_t next = medal ? static_cast<std::size_t>(*medal) + 1 : 0;
  // The medal's time replaces the count of electrons, which a player who has won the level has
  // seen.
  return tr(next_medals[next], duration_of({.best_ticks = par->of(medals[next])}));
}

const Canvas& LevelGrid::thumbnail_of(int index) const {
  if (const auto made = thumbnails_.find(index); made != thumbnails_.end()) return made->second;
  std::erase_if(thumbnails_, [&](const auto& each) { return !is_shown(each.first); });
  const Level& level = pack_.levels[index];
  return thumbnails_[index] =
             make_thumbnail(still_scene(level.setup.rows, level.classic.has_value()),
                            picture_in(Rect::at({}, card_size())).size(), chapter_of(level.setup));
}

void LevelGrid::draw_heading(const Painter& painter) const {
  draw_header(painter, "");
  draw_name(painter, name_);
  const bool is_in_header = stage().header().touches(details_);
  if (!is_in_header) draw_panel(painter, details_.inset(-6));
  draw_details(painter, is_in_header ? Align::right : Align::centre);
}

void LevelGrid::draw_details(const Painter& painter, Align align) const {
  const Setup& level = selected_level().setup;
  if (!progress_.is_open(level)) {
    painter.fitted(details_, painter.tr(Phrase("Win level {0} to unlock it."), level.level - 1),
                   {.color = style::quiet_text, .align = align});
    return;
  }
  const auto [title, facts] = rows_of(details_, {16, the_rest});
  const std::string words = shown_title(level, painter.tr.language());
  painter.text(title, words, {font_to_fit(words, title.width), ink::white, align});
  const TextStyle small{Font::small(), style::text, align};
  const std::string aim = aim_of(level, painter.tr);
  const std::string times = times_of(level, painter.tr);
  if (facts.height < 2 * Font::small().glyph_size().height) {
    painter.text(facts, joined_facts(aim, times), small);
  } else {
    const auto [first, second] = rows_of(facts, {the_rest, the_rest});
    painter.text(first, aim, small);
    painter.text(second, times, small);
  }
}

void LevelGrid::draw_card(const Painter& painter, Rect place, int index) const {
  const Setup& level = pack_.levels[index].setup;
  const bool open = progress_.is_open(level);
  const Rect picture = picture_in(place);
  painter.canvas.fill(picture, ink::black);
  if (open) {
    painter.canvas.draw_centred(thumbnail_of(index), picture.centre());
  } else {
    draw_bare_boards(painter.canvas, picture, chapter_of(level));
    draw_wall_under(painter.canvas, picture, chapter_of(level));
    painter.canvas.draw_centred(sign("sealed_chip"), picture.centre());
    painter.text(picture.moved({1, 0}), "?", {.font = Font::heading(), .color = ink::steel[2]});
  }
  const Rect caption = place.strip(place.height - 15, 12).inset(5, 0);
  painter.text(caption, std::to_string(level.level),
               {Font::small(), open ? style::accent : ink::steel[1], Align::left});
  const int mark_x = std::max(14, text_width(std::to_string(level.level), Font::small()) + 2);
  const auto best = progress_.best_win(level);
  const bool assisted = best && best->help == Help::assisted;
  if (const auto medal = medal_of(level, progress_))
    draw_medal(painter.canvas, {picture.right() - 4, picture.y + 6}, *medal);
  if (assisted) {
    draw_icon(painter.canvas, {caption.x + mark_x, caption.y, 12, caption.height}, "assisted",
              ink::blue[3]);
  } else if (progress_.is_won(level)) {
    painter.canvas.draw(sign("won"), caption.corner() + Point{mark_x, 1});
  }
  if (best)
    painter.text(caption, duration_of(*best),
                 {Font::small(), assisted ? ink::blue[3] : style::good, Align::right});
}

// A won level has times and a replay to show, and a pack's level has a title and a demo.
bool LevelGrid::has_more_to_offer(int index) const {
  return !pack_.id.empty() || progress_.is_won(pack_.levels[index].setup);
}

Go LevelGrid::choose(int index) {
  const Level& level = pack_.levels[index];
  if (!progress_.is_open(level.setup)) return refuse();
  context().play_menu_sound("choose");
  return Go::open(frontend().play(context(), Run(start_level(level))));
}

}  // namespace quartet::supaplex
