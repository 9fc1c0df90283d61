#include "games/invaders/view/hud.h"

#include <array>
#include <span>

#include "games/invaders/rules/fighters.h"
#include "games/invaders/rules/rules.h"
#include "games/invaders/view/art.h"
#include "gfx/shapes.h"
#include "ui/decor.h"
#include "ui/prompts.h"

namespace quartet::invaders {
namespace {

constexpr Rect top_line = stage.strip(0, arena.y);
constexpr Rect power_line = stage.strip(345, 13).inset(6, 0);

std::string level_name(const State& state, int level, const Translator& tr) {
  return level > std::ssize(state.plans) ? tr(Phrase("Boss")) : tr(Phrase("Level {0}"), level);
}

void draw_score(const Painter& painter, const State& state, int player) {
  const Rect place = top_line.inset(8, 0);
  painter.text(place,
               fmt::format("{}  {:06}", painter.tr(Phrase("Player {0}"), player + 1),
                           state.fighters[player].score),
               {.color = look_of_player(player).shades[3],
                .align = player == 0 ? Align::left : Align::right});
}

void draw_lives(Canvas& canvas, int lives) {
  const Sprite& icon = sprites()["life"][0];
  for (int life = 0; life < starting_lives; ++life) {
    const Point corner{top_line.centre().x + 20 + 16 * life, 5};
    canvas.draw_silhouette(icon, corner, ink::night[3]);
    if (life < lives) canvas.draw(icon, corner);
  }
}

void draw_health_bar(Canvas& canvas, const Boss& boss) {
  constexpr std::array colors{ink::green[4], ink::copper[3], ink::red[2]};
  constexpr Rect bar = stage.strip(arena.y + 1, 5).inset(140, 0);
  canvas.fill(bar.inset(-1), ink::black);
  draw_gauge(canvas, bar, boss.health, boss.full_health, colors[boss.phase() - 1]);
  for (const int third : {1, 2})
    canvas.fill({bar.x + bar.width * third / 3, bar.y, 1, bar.height}, ink::black);
}

void draw_powers(Canvas& canvas, const Fighter& fighter, int player) {
  constexpr int slot_width = 52;
  for (int index = 0; const ActivePower& active : fighter.powers) {
    const int x = player == 0 ? power_line.x + index * slot_width
                              : power_line.right() - (index + 1) * slot_width + 3;
    const Rect slot{x, power_line.y, slot_width - 3, power_line.height};
    const Color color = is_penalty(active.power) ? ink::red[2] : ink::green[4];
    fill_rounded(canvas, slot, ink::black);
    draw_outline(canvas, slot, color);
    canvas.draw(icon_of(active.power), slot.corner() + Point{3, 2});
    draw_gauge(canvas, {slot.x + 15, slot.y + 4, 30, 5}, active.ticks_left,
               duration_of(active.power), color);
    ++index;
  }
}

}  // namespace

void draw_hud(const Painter& painter, const State& state) {
  painter.canvas.fill(top_line, ink::black);
  painter.canvas.fill(top_line.strip(top_line.height - 1, 1), ink::green[2]);
  painter.text({top_line.centre().x - 120, 0, 120, top_line.height},
               level_name(state, state.level, painter.tr),
               {.color = style::good, .align = Align::right});
  draw_lives(painter.canvas, state.lives);
  for (int player = 0; player < state.players(); ++player) {
    draw_score(painter, state, player);
    draw_powers(painter.canvas, state.fighters[player], player);
  }
  if (state.facing_boss()) draw_health_bar(painter.canvas, state.boss);
}

void draw_announcement(const Painter& painter, const State& state) {
  if (state.interlude_ticks == 0) return;

  const bool boss_is_next = state.level == std::ssize(state.plans);
  const Color color = boss_is_next ? ink::red[2] : style::good;
  const int opening = std::min(state.interlude_ticks, interlude_ticks - state.interlude_ticks - 20);
  const Rect band =
      Rect::around({stage.width / 2, 150}, {stage.width, std::clamp(6 * opening, 0, 64)});
  if (band.empty()) return;
  const Canvas::Clip clip(painter.canvas, band);
  painter.canvas.tint(band, ink::black, 70);
  for (const int top : {0, band.height - 1}) painter.canvas.fill(band.strip(top, 1), color);
  painter.text(stage.strip(127, 24), level_name(state, state.level + 1, painter.tr),
               {.font = Font::heading(), .color = color});
  painter.text(stage.strip(156, 16),
               painter.tr(boss_is_next ? Phrase("The carrier is coming")
                                       : Phrase("Shoot round drops. Leave the spiked ones.")));
}

}  // namespace quartet::invaders
