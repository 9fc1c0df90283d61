#include "games/invaders/view/hud.h"

#include <array>
#include <span>

#include "games/invaders/rules/fighters.h"
#include "games/invaders/rules/rules.h"
#include "games/invaders/rules/scoring.h"
#include "games/invaders/view/art.h"
#include "gfx/shapes.h"

namespace quartet::invaders {
namespace {

void draw_score(const Painter& painter, Rect place, const State& state, int player) {
  painter.text(place,
               fmt::format("{}  {:06}", painter.tr(Phrase("Player {0}"), player + 1),
                           state.fighters[player].score),
               {.color = look_of_player(player).shades[3],
                .align = player == 0 ? Align::left : Align::right});
}

void draw_lives(Canvas& canvas, Rect line, int lives) {
  const Sprite& icon = sprites()["life"][0];
  for (int life = 0; life < std::max(lives, starting_lives); ++life) {
    const Point corner{line.centre().x + 20 + 16 * life, line.y + 5};
    canvas.draw_silhouette(icon, corner, ink::night[3]);
    if (life < lives) canvas.draw(icon, corner);
  }
}

void draw_health_bar(Canvas& canvas, Point origin, const Boss& boss) {
  constexpr std::array colors{ink::green[4], ink::copper[3], ink::red[2]};
  const Rect bar = arena.moved(origin).strip(1, 5).inset(140, 0);
  canvas.fill(bar.inset(-1), ink::black);
  draw_gauge(canvas, bar, boss.health, boss.full_health, colors[boss.phase() - 1]);
  for (const int third : {1, 2})
    canvas.fill({bar.x + bar.width * third / 3, bar.y, 1, bar.height}, ink::black);
}

void draw_powers(Canvas& canvas, const BattleLayout& layout, const Fighter& fighter, int player) {
  const Rect line = layout.power_line;
  const int count = std::max(1, static_cast<int>(fighter.powers.size()));
  const int slot_width = std::min(52, layout.powers_width / count);
  for (int index = 0; const ActivePower& active : fighter.powers) {
    const int x =
        player == 0 ? line.x + index * slot_width : line.right() - (index + 1) * slot_width + 3;
    const Rect slot{x, line.y + 1, slot_width - 3, 13};
    const Color color = is_penalty(active.power) ? ink::red[2] : ink::green[4];
    fill_rounded(canvas, slot, ink::black);
    draw_outline(canvas, slot, color);
    canvas.draw(icon_of(active.power), slot.corner() + Point{3, 2});
    draw_gauge(canvas, {slot.x + 15, slot.y + 4, slot.width - 19, 5}, active.ticks_left,
               duration_of(active.power, fighter), color);
    ++index;
  }
}

// The multiplier, the way to the next one, the time that the chain has left, and the kills of one
// kind so far.
void draw_chain_meter(const Painter& painter, Rect meter, const Fighter& fighter, int player) {
  const Chain& chain = fighter.chain;
  Canvas& canvas = painter.canvas;
  const int multiplier = multiplier_of(chain);
  const Color color = color_of_multiplier(multiplier);
  fill_rounded(canvas, meter, ink::black);
  draw_outline(canvas, meter, look_of_player(player).shades[1]);
  painter.text({meter.x + 3, meter.y, 18, meter.height + 1}, fmt::format("×{}", multiplier),
               {.color = color});
  const Rect bar{meter.x + 24, meter.y + 3, meter.width - 30 - 4 * pip_pitch, 6};
  draw_gauge(canvas, bar,
             multiplier == top_multiplier ? links_per_step : chain.links % links_per_step,
             links_per_step, color);
  draw_gauge(canvas, bar.strip(7, 2), chain.ticks_left, pause_ticks_of(fighter), ink::white);
  draw_pips(canvas, {bar.right() + 4, meter.y + 3}, chain);
}

// The chain's time is also shown under the fighter, where the player is looking.
void draw_fuse(Canvas& canvas, Point origin, const Fighter& fighter) {
  const Chain& chain = fighter.chain;
  if (multiplier_of(chain) == 1 || chain.ticks_left == 0) return;
  const int width = 2 + 30 * chain.ticks_left / pause_ticks_of(fighter) / 2 * 2;
  canvas.fill(Rect::around(origin + Point{to_px(fighter.x), arena.bottom() - 1}, {width, 2}),
              color_of_multiplier(multiplier_of(chain)));
}

}  // namespace

std::string name_of_level(const State& state, int level, const Translator& tr) {
  return level > std::ssize(state.plans) ? tr(Phrase("Boss")) : tr(Phrase("Level {0}"), level);
}

// The rival's score goes where player 2's would be, or just below the HUD if that is taken.
void draw_rival_score(const Painter& painter, const BattleLayout& layout, const State& state,
                      std::int64_t score) {
  const std::int64_t lead = Rules::status(state).score - score;
  const std::string words = fmt::format("{}  {:06} {:+}", painter.tr(Phrase("Rival")), score, lead);
  const bool has_room = state.players() == 1;
  // Two players' scores fill the HUD. The rival's then goes over the field, in the sky if there is
  // any.
  Rect line = layout.field().strip(1, 12).inset(8, 0);
  if (layout.shrink > 1 && layout.power_line.bottom() + line.height < layout.frame.y)
    line.y = layout.frame.y - line.height - 1;
  if (!has_room && state.interlude_ticks > 0) return;  // The tally may need that place.
  painter.text(has_room ? layout.score_line : line, words,
               {has_room ? font_to_fit(words, layout.score_line.width / 2) : Font::small(),
                lead < 0 ? style::bad : style::good, Align::right});
}

void draw_hud(const Painter& painter, const BattleLayout& layout, const State& state,
              const std::string& title) {
  constexpr int level_width = 120;
  const Rect top = layout.level_line;
  painter.canvas.fill(layout.hud, ink::black);
  painter.canvas.fill(layout.hud.strip(layout.hud.height - 1, 1), ink::green[2]);
  painter.text({top.centre().x - level_width, top.y, level_width, top.height}, title,
               {.color = style::good, .align = Align::right});
  draw_lives(painter.canvas, top, state.lives);
  Rect meter = layout.meter_line;
  meter.width /= state.players();
  for (int player = 0; player < state.players(); ++player) {
    const Fighter& fighter = state.fighters[player];
    draw_score(painter, layout.score_line, state, player);
    draw_powers(painter.canvas, layout, fighter, player);
    if (state.tuning.has_chains) draw_chain_meter(painter, meter.inset(2, 0), fighter, player);
    meter.x += meter.width;
  }
}

void draw_field_gauges(Canvas& canvas, Point origin, const State& state) {
  if (state.facing_boss()) draw_health_bar(canvas, origin, state.boss);
  if (!state.tuning.has_chains || state.outcome != Outcome::playing) return;
  for (const Fighter& fighter : state.fighters) draw_fuse(canvas, origin, fighter);
}

}  // namespace quartet::invaders
