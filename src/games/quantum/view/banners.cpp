#include "games/quantum/view/banners.h"

#include <algorithm>

#include "games/quantum/model/trial_titles.h"
#include "games/quantum/view/camera.h"
#include "games/quantum/view/hud.h"
#include "games/quantum/view/places.h"
#include "gfx/shapes.h"

namespace quartet::quantum {
namespace {

constexpr int banner_fade_width = 40;  // px

std::int64_t last_gate_x(const State& state) {
  return state.mode == Mode::trial ? 0 : std::int64_t{state.sector() - 1} * from_px(sector_width);
}

// The part of the field that the HUD never covers, even under rules 1.
Rect jungle_of(const Field& field) {
  const int covered = field.is_upright ? 0 : field.place.height - (field_height - jungle_top);
  return field.place.strip(covered, field.place.height - covered);
}

}  // namespace

bool is_at_gate(const State& state) {
  constexpr int shown_for = 300;  // px
  const std::int64_t gate_x = last_gate_x(state);
  return state.ship.x >= gate_x && state.farthest_x < gate_x + from_px(shown_for);
}

// Upright, the banner goes behind the ship if there is room. At the top, it leaves a line free for
// the pause button and the warning of an altered game.
Rect place_of_banner(const Field& field) {
  constexpr int height = 48;
  const Rect jungle = jungle_of(field);
  const bool fits_behind = field.is_upright && jungle.height >= least_field_length + height;
  return jungle.strip(fits_behind ? jungle.height - height - 4 : 26, height)
      .middle({std::min(380, jungle.width), height});
}

void draw_place_banner(const Painter& painter, Rect place, const State& state) {
  const SectorStyle& look = sector_style(state.course().style_at(chunk_at(last_gate_x(state))));
  const auto& shades = look.growth.shades;
  const Rect panel = place.inset(banner_fade_width, 0);
  // Several overlapping tints, so that the banner's ends fade out.
  for (int step = 0; step < 8; ++step)
    painter.canvas.tint(place.inset(8 * step, 0), ink::black, 15);
  for (const int top : {0, panel.height - 1}) {
    for (int shade = 0; shade < 3; ++shade)
      painter.canvas.fill(panel.strip(top, 1).inset(40 * shade - 30, 0), shades[shade + 1]);
  }
  const TextStyle heading{.font = Font::heading(), .color = shades[4], .shadow = shades[1]};
  if (state.mode == Mode::trial) {
    const TrialTitle& title = title_of_trial(state.trial);
    painter.text(place.strip(4, 24), painter.tr(title.name), heading);
    painter.fitted(place.strip(29, 16), painter.tr(title.idea));
  } else {
    painter.text(panel.strip(3, 16), painter.tr(Phrase("Sector {0}"), state.sector()));
    painter.text(place.strip(20, 24), painter.tr(look.name), heading);
  }
}

// Upright, the ship may be level with the card, which then takes the other side.
Rect place_of_card(const Field& field, int ship_y) {
  const Rect jungle = jungle_of(field);
  const auto [width, height] = trade_off_card_size;
  if (!field.is_upright) return Rect::at(jungle.corner(), trade_off_card_size);
  return {to_px(ship_y) > jungle_middle ? jungle.x : jungle.right() - width,
          jungle.bottom() - height, width, height};
}

Rect place_of_news(const Field& field, std::string_view words) {
  const Rect jungle = jungle_of(field);
  const Point centre = field.is_upright ? Point{jungle.centre().x, jungle.bottom() - 14}
                                        : jungle.corner() + Point{130, 14};
  Rect box = Rect::around(centre, {text_width(words, Font::normal()) + 16, 20});
  box.x = std::max(box.x, jungle.x + 2);
  return box;
}

void draw_news(const Painter& painter, Rect box, std::string_view words, Color color) {
  fill_rounded(painter.canvas, box, ink::night[1], 2);
  draw_outline(painter.canvas, box, color);
  painter.text(box, words, {.color = color});
}

void draw_countdown_number(const Painter& painter, Point centre, int beat, int percent) {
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
