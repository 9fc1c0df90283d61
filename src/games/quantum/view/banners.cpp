#include "games/quantum/view/banners.h"

#include "games/quantum/view/places.h"
#include "gfx/shapes.h"

namespace quartet::quantum {

void draw_place_banner(const Painter& painter, const State& state) {
  constexpr int shown_for = 300;  // px. The ship is then still short of the first obstacles.
  const bool is_trial = state.mode == Mode::trial;
  const std::int64_t gate_x =
      is_trial ? 0 : std::int64_t{state.sector() - 1} * from_px(sector_width);
  const bool at_gate = state.ship.x >= gate_x && state.farthest_x < gate_x + from_px(shown_for);
  if (!at_gate || state.outcome != Outcome::playing) return;
  const SectorStyle& look = sector_style(state.course().style_at(chunk_at(gate_x)));
  const auto& shades = look.growth.shades;
  const Rect panel = old_stage.strip(40, 48).inset(170, 0);
  // Several overlapping tints, so that the banner's ends fade out.
  for (int step = 0; step < 8; ++step)
    painter.canvas.tint(panel.inset(8 * step - 40, 0), ink::black, 15);
  for (const int top : {0, panel.height - 1}) {
    for (int shade = 0; shade < 3; ++shade)
      painter.canvas.fill(panel.strip(top, 1).inset(40 * shade - 30, 0), shades[shade + 1]);
  }
  const TextStyle heading{.font = Font::heading(), .color = shades[4], .shadow = shades[1]};
  if (is_trial) {
    const TrialTitle& title = title_of_trial(state.trial);
    painter.text(panel.strip(4, 24), painter.tr(title.name), heading);
    painter.text(panel.strip(29, 16).inset(-40, 0), painter.tr(title.idea));
  } else {
    painter.text(panel.strip(3, 16), painter.tr(Phrase("Sector {0}"), state.sector()));
    painter.text(panel.strip(20, 24), painter.tr(look.name), heading);
  }
}

void draw_news(const Painter& painter, std::string_view words, Color color) {
  const Rect box =
      Rect::around({130, jungle_top + 14}, {text_width(words, Font::normal()) + 16, 20});
  fill_rounded(painter.canvas, box, ink::night[1], 2);
  draw_outline(painter.canvas, box, color);
  painter.text(box, words, {.color = color});
}

void draw_countdown_number(const Painter& painter, int beat, int percent) {
  constexpr Point centre{old_stage.width / 2, jungle_middle};
  fill_disc(painter.canvas, centre, 22, ink::night[1]);
  draw_ring(painter.canvas, centre, 22, 2, style::accent);
  draw_ring(painter.canvas, centre, 50 - 28 * percent / 100, 1, ink::copper[2]);
  painter.text(Rect::around(centre, {24, 24}), std::to_string(beat),
               {.font = Font::heading(), .color = ink::white});
}

std::string describe_daring(const Daring& daring, const Translator& tr) {
  return tr(Phrase("Grazes {0} · Slits {1} · Sparks {2}"), daring.grazes, daring.threads,
            daring.motes);
}

std::string format_trial_time(Ticks time) {
  return fmt::format("{:.2f}", static_cast<double>(time) / ticks_per_second);
}

std::string format_gap(Ticks gap) {
  return fmt::format("{:+.2f}", static_cast<double>(gap) / ticks_per_second);
}

Color color_of_gap(Ticks gap) { return gap <= 0 ? style::good : style::bad; }

}  // namespace quartet::quantum
