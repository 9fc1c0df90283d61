#include "games/invaders/view/interlude.h"

#include <array>

#include "games/invaders/model/places.h"
#include "games/invaders/rules/rules.h"
#include "games/invaders/rules/scoring.h"
#include "games/invaders/view/art.h"
#include "games/invaders/view/hud.h"
#include "games/invaders/view/sky.h"
#include "gfx/shapes.h"
#include "ui/layout.h"

namespace quartet::invaders {
namespace {

struct TallyRow {
  Phrase name;
  Tally::Line Tally::* line;
};

constexpr std::array<TallyRow, 5> tally_rows{{{Phrase("Targets"), &Tally::targets},
                                              {Phrase("Four of a kind"), &Tally::fours},
                                              {Phrase("Column"), &Tally::columns},
                                              {Phrase("Diver"), &Tally::divers},
                                              {Phrase("Chain"), &Tally::chain}}};
constexpr int first_line_ticks = 44;
constexpr int line_period_ticks = 12;
constexpr int line_height = 19;
constexpr int example_width = 44;
constexpr int name_width = 156;
constexpr int share_width = 120;  // The width of one player's counts and points, if there is room.

// The band opens after the level's last kill, and closes before the next level.
Rect open_part_of(Rect band, const State& state) {
  const int opening = std::min(state.interlude_ticks - 6, interlude_age(state) - 20);
  return Rect::around(band.centre(),
                      {band.width, std::clamp(band.height * opening / 12, 0, band.height)});
}

void draw_banner(const FieldOverlay& overlay, const State& state) {
  const Painter& painter = overlay.painter;
  const bool boss_is_next = state.level == std::ssize(state.plans);
  const Color color = boss_is_next ? ink::red[2] : style::good;
  const Rect band = overlay.layout.strip_around(band_y, 72);
  const Rect open = open_part_of(band, state);
  if (open.empty()) return;
  overlay.draw_band(open, 82, color);
  const Canvas::Clip clip(painter.canvas, open);
  painter.text(band.strip(9, 24), name_of_level(state, state.level + 1, painter.tr),
               {.font = Font::heading(), .color = color});
  painter.fitted(band.strip(35, 32).inset(4, 0),
                 painter.tr(boss_is_next ? Phrase("The carrier is coming")
                                         : Phrase("Shoot round drops. Leave the spiked ones.")));
}

// A small picture of how the row's points are earned, 40 px wide.
void draw_example(Canvas& canvas, Point centre, const TallyRow& row) {
  const auto draw = [&](Species species, Pose pose, Point offset) {
    canvas.draw_centred(sprite_of(species, pose)[0], centre + offset);
  };
  if (row.line == &Tally::targets) {
    for (int kind = 0; kind < 4; ++kind)
      draw(static_cast<Species>(kind), Pose::pip, {10 * kind - 15, 0});
  } else if (row.line == &Tally::fours) {
    for (const int x : {-15, -5, 5, 15}) draw(Species::wasp, Pose::pip, {x, 0});
  } else if (row.line == &Tally::columns) {
    for (int kind = 0; kind < 3; ++kind)
      draw(static_cast<Species>(kind), Pose::tiny, {0, 6 - 6 * kind});
  } else if (row.line == &Tally::divers) {
    draw_line(canvas, centre - Point{14, 7}, centre, ink::steel[1]);
    draw(Species::brute, Pose::pip, {3, 2});
  } else {
    draw_gauge(canvas, Rect::around(centre, {38, 5}), 2, 3, color_of_multiplier(top_multiplier));
  }
}

// The players' shares give way to the names, but keep room for a count and six digits.
Rect share_of(Rect row, const State& state, int player) {
  constexpr int least_width = 78;
  const int width =
      std::max(least_width, (row.width - example_width - name_width) / state.players());
  return {row.right() - width * (state.players() - player), row.y, width, row.height};
}

void draw_name(const Painter& painter, Rect row, Phrase name, Color color, const State& state) {
  const int left = row.x + example_width;
  painter.text({left, row.y, share_of(row, state, 0).x - left, row.height}, painter.tr(name),
               {.color = color, .align = Align::left});
}

void draw_row(const Painter& painter, Rect place, const TallyRow& row, const State& state) {
  draw_example(painter.canvas, {place.x + 20, place.centre().y}, row);
  draw_name(painter, place, row.name, style::text, state);
  for (int player = 0; player < state.players(); ++player) {
    const Tally::Line& line = state.fighters[player].tally.*row.line;
    const Rect share = share_of(place, state, player);
    const bool is_empty = line.points == 0;
    if (state.players() > 1)
      painter.canvas.fill(share.inset(1, 0).moved({2, 0}), look_of_player(player).shades[0]);
    const int points_width = std::min(64, share.width * 2 / 3);
    painter.text({share.x, share.y, share.width - points_width, share.height},
                 row.line == &Tally::chain ? fmt::format("×{}", std::max(1, line.count))
                                           : std::to_string(line.count),
                 {Font::small(), is_empty ? ink::steel[1] : style::text, Align::right});
    painter.text(share, std::to_string(line.points),
                 {.color = is_empty ? ink::steel[1] : look_of_player(player).shades.back(),
                  .align = Align::right});
  }
}

void draw_totals(const Painter& painter, Rect place, const State& state) {
  painter.canvas.fill(place.strip(-2, 1), ink::steel[0]);
  draw_name(painter, place, Phrase("Total"), style::accent, state);
  for (int player = 0; player < state.players(); ++player) {
    std::int64_t total = 0;
    for (const TallyRow& row : tally_rows) total += (state.fighters[player].tally.*row.line).points;
    painter.text(share_of(place, state, player), std::to_string(total),
                 {.color = style::accent, .align = Align::right});
  }
}

void draw_tally(const Painter& painter, Rect band, const State& state) {
  const Rect sheet = centred(band.inset(3, 0),
                             {up_to(example_width + name_width + share_width * state.players())});
  const auto is_shown = [&](int index) {
    return interlude_age(state) >= first_line_ticks + index * line_period_ticks;
  };
  int index = 0;
  for (; index < std::ssize(tally_rows) && is_shown(index); ++index)
    draw_row(painter, sheet.strip(38 + index * line_height, line_height), tally_rows[index], state);
  if (!is_shown(index)) return;
  draw_totals(painter, sheet.strip(42 + index * line_height, line_height), state);
  std::string note = painter.tr(Phrase("Fire to go on"));
  if (state.lives < most_lives)
    note = painter.tr(Phrase("Extra life at {0}"), next_life_score(state)) + "  ·  " + note;
  painter.text(band.strip(band.height - 22, 12), note, {Font::small(), style::quiet_text});
}

}  // namespace

void FieldOverlay::draw_band(Rect band, int dark_percent, Color edge) const {
  field.tint(layout.in_field_px(band), ink::black, dark_percent);
  for (const int top : {0, band.height - 1}) painter.canvas.fill(band.strip(top, 1), edge);
}

bool adds_tally_line(const State& state) {
  const int age = interlude_age(state) - first_line_ticks;
  return state.tuning.has_chains && state.interlude_ticks > 0 && age >= 0 &&
         age % line_period_ticks == 0 && age / line_period_ticks <= std::ssize(tally_rows);
}

void draw_sheet(const FieldOverlay& overlay, const State& state, std::string_view title,
                const std::function<void(Rect band)>& draw_body) {
  const Rect band = tally_band(overlay.layout);
  const Rect open = open_part_of(band, state);
  if (open.empty()) return;
  overlay.draw_band(open, 94, style::good);
  const Canvas::Clip clip(overlay.painter.canvas, open);
  overlay.painter.text(band.strip(8, 24), title, {.font = Font::heading(), .color = style::good});
  draw_body(band);
}

void draw_interlude(const FieldOverlay& overlay, const State& state) {
  if (state.interlude_ticks == 0) return;
  const Painter& painter = overlay.painter;
  if (state.tuning.has_chains) {
    draw_sheet(overlay, state, painter.tr(Phrase("Level {0} cleared"), state.level),
               [&](Rect band) { draw_tally(painter, band, state); });
  } else {
    draw_banner(overlay, state);
  }
}

void draw_level_title(const FieldOverlay& overlay, const State& state, Ticks level_ticks) {
  constexpr int shown_ticks = 100;
  if (state.interlude_ticks > 0 || level_ticks >= shown_ticks) return;
  const int opening = static_cast<int>(std::min(level_ticks, shown_ticks - level_ticks));
  const Painter& painter = overlay.painter;
  const bool names_fit = state.on_boss_level() && state.tuning.has_fits;
  const std::string name =
      painter.tr(names_fit ? name_of(state.boss.fit) : name_of_place(state.level));
  const Rect strip = overlay.layout.strip_around(state.on_boss_level() ? 212 : 112, 28);
  const Rect band = strip.middle({text_width(name, Font::heading()) + 32, strip.height});
  const Rect open = band.overlap(strip.middle({40 * opening, strip.height}));
  overlay.draw_band(open, 78, ink::blue[2]);
  const Canvas::Clip clip(painter.canvas, open);
  painter.text(band, name, {.font = Font::heading(), .color = ink::white});
}

}  // namespace quartet::invaders
