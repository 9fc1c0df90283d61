#include "games/invaders/view/interlude.h"

#include <array>

#include "games/invaders/model/places.h"
#include "games/invaders/rules/rules.h"
#include "games/invaders/rules/scoring.h"
#include "games/invaders/view/art.h"
#include "games/invaders/view/hud.h"
#include "games/invaders/view/sky.h"
#include "gfx/shapes.h"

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
constexpr int share_width = 120;  // The width of one player's counts and points.

// A band across the stage that opens after the level's last kill, and closes before the next.
Rect draw_band(Canvas& canvas, const State& state, int height, Color color) {
  const int opening = std::min(state.interlude_ticks - 6, interlude_age(state) - 20);
  const Rect band = Rect::around({old_stage.width / 2, 150},
                                 {old_stage.width, std::clamp(height * opening / 12, 0, height)});
  if (band.empty()) return band;
  canvas.tint(band, ink::black, 82);
  for (const int top : {0, band.height - 1}) canvas.fill(band.strip(top, 1), color);
  return band;
}

void draw_banner(const Painter& painter, const State& state) {
  const bool boss_is_next = state.level == std::ssize(state.plans);
  const Color color = boss_is_next ? ink::red[2] : style::good;
  const Rect band = draw_band(painter.canvas, state, 64, color);
  if (band.empty()) return;
  const Canvas::Clip clip(painter.canvas, band);
  painter.text(old_stage.strip(127, 24), name_of_level(state, state.level + 1, painter.tr),
               {.font = Font::heading(), .color = color});
  painter.text(old_stage.strip(156, 16),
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

Rect share_of(Rect row, const State& state, int player) {
  return {row.right() - share_width * (state.players() - player), row.y, share_width, row.height};
}

void draw_row(const Painter& painter, Rect place, const TallyRow& row, const State& state) {
  draw_example(painter.canvas, {place.x + 20, place.centre().y}, row);
  painter.text({place.x + 50, place.y, 150, place.height}, painter.tr(row.name),
               {.align = Align::left});
  for (int player = 0; player < state.players(); ++player) {
    const Tally::Line& line = state.fighters[player].tally.*row.line;
    const Rect share = share_of(place, state, player);
    const bool is_empty = line.points == 0;
    painter.text({share.x, share.y, 56, share.height},
                 row.line == &Tally::chain ? fmt::format("×{}", std::max(1, line.count))
                                           : std::to_string(line.count),
                 {.color = is_empty ? ink::steel[1] : style::text, .align = Align::right});
    painter.text({share.x + 56, share.y, share.width - 56, share.height},
                 std::to_string(line.points),
                 {.color = is_empty ? ink::steel[1] : look_of_player(player).shades.back(),
                  .align = Align::right});
  }
}

void draw_totals(const Painter& painter, Rect place, const State& state) {
  painter.canvas.fill(place.strip(-2, 1), ink::steel[0]);
  painter.text({place.x + 50, place.y, 150, place.height}, painter.tr(Phrase("Total")),
               {.color = style::accent, .align = Align::left});
  for (int player = 0; player < state.players(); ++player) {
    std::int64_t total = 0;
    for (const TallyRow& row : tally_rows) total += (state.fighters[player].tally.*row.line).points;
    painter.text(share_of(place, state, player), std::to_string(total),
                 {.color = style::accent, .align = Align::right});
  }
}

void draw_tally(const Painter& painter, const State& state) {
  constexpr int height = 190;
  const Rect band = draw_band(painter.canvas, state, height, style::good);
  if (band.empty()) return;
  const Canvas::Clip clip(painter.canvas, band);
  const Rect sheet = band.middle({200 + share_width * state.players(), height});
  painter.text({0, sheet.y + 8, old_stage.width, 24},
               painter.tr(Phrase("Level {0} cleared"), state.level),
               {.font = Font::heading(), .color = style::good});
  const auto is_shown = [&](int index) {
    return interlude_age(state) >= first_line_ticks + index * line_period_ticks;
  };
  int index = 0;
  for (; index < std::ssize(tally_rows) && is_shown(index); ++index)
    draw_row(painter, sheet.strip(38 + index * line_height, line_height), tally_rows[index], state);
  if (!is_shown(index)) return;
  draw_totals(painter, sheet.strip(42 + index * line_height, line_height), state);
  std::string note = painter.tr(Phrase("Press fire to go on"));
  if (state.lives < most_lives)
    note = painter.tr(Phrase("Extra life at {0}"), next_life_score(state)) + "  ·  " + note;
  painter.text({0, sheet.bottom() - 22, old_stage.width, 12}, note,
               {Font::small(), style::quiet_text});
}

}  // namespace

bool adds_tally_line(const State& state) {
  const int age = interlude_age(state) - first_line_ticks;
  return state.tuning.has_chains && state.interlude_ticks > 0 && age >= 0 &&
         age % line_period_ticks == 0 && age / line_period_ticks <= std::ssize(tally_rows);
}

void draw_interlude(const Painter& painter, const State& state) {
  if (state.interlude_ticks == 0) return;
  (state.tuning.has_chains ? draw_tally : draw_banner)(painter, state);
}

void draw_level_title(const Painter& painter, const State& state, Ticks level_ticks) {
  constexpr int shown_ticks = 100;
  if (state.interlude_ticks > 0 || level_ticks >= shown_ticks) return;
  const int opening = static_cast<int>(std::min(level_ticks, shown_ticks - level_ticks));
  const Canvas::Clip clip(painter.canvas, old_stage.middle({40 * opening, old_stage.height}));
  const std::string name = painter.tr(name_of_place(state.level));
  const Rect band = old_stage.strip(state.on_boss_level() ? 198 : 98, 28)
                        .middle({text_width(name, Font::heading()) + 32, 28});
  painter.canvas.tint(band, ink::black, 78);
  for (const int edge : {0, band.height - 1})
    painter.canvas.fill(band.strip(edge, 1), ink::blue[2]);
  painter.text(band, name, {.font = Font::heading(), .color = ink::white});
}

}  // namespace quartet::invaders
