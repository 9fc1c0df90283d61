#include "games/quantum/view/hud.h"

#include <algorithm>

#include "games/quantum/view/figures.h"
#include "games/quantum/view/places.h"
#include "gfx/shapes.h"
#include "text/durations.h"

namespace quartet::quantum {
namespace {

constexpr int band_height = 15;

// The gauges cover part of the field, so their background is translucent.
void dim(Canvas& canvas, Rect area) { canvas.tint(area, ink::black, 72); }

void draw_speed(const Painter& painter, Rect place, const State& state) {
  const Rect bar{place.x + 24, place.y + 5, 110, 5};
  const auto x_of = [&](int speed) {
    return bar.x + (std::clamp(speed, least_speed, top_speed) - least_speed) * bar.width /
                       (top_speed - least_speed);
  };
  const int speed = state.ship.speed;
  const int slowest = x_of(speed - state.speed_spread());
  painter.text(place, std::to_string(speed), {Font::small(), ink::white, Align::left});
  painter.canvas.fill(bar, ink::night[3]);
  painter.canvas.fill({slowest, bar.y, x_of(speed + state.speed_spread()) - slowest, bar.height},
                      ink::green[3]);
  painter.canvas.fill({x_of(speed) - 1, bar.y - 2, 2, bar.height + 4}, ink::white);
  painter.text({bar.right() + 6, place.y, 44, place.height},
               fmt::format("Δv {}", state.speed_spread()),
               {Font::small(), ink::green[4], Align::left});
  painter.text({bar.right() + 52, place.y, 36, place.height},
               fmt::format("Δx {}", state.position_spread()),
               {Font::small(), ink::blue[3], Align::left});
}

void draw_fuel(const Painter& painter, Rect place, const State& state) {
  painter.text({place.x, place.y, place.width - 86, place.height},
               painter.tr(name_of(BonusKind::fuel)),
               {Font::small(), state.fuel == 0 ? style::bad : ink::yellow[1], Align::right});
  draw_gauge(painter.canvas, {place.right() - 80, place.y + 5, 80, 5}, state.fuel, full_tank,
             ink::yellow[1]);
}

void draw_route_map(Canvas& canvas, Rect bar, const State& state) {
  const int part = bar.width / sector_count;
  for (int sector = 0; sector < sector_count; ++sector) {
    canvas.fill({bar.x + sector * part, bar.y, part - 2, bar.height},
                sector_style(sector).neon[sector < state.sector() ? 2 : 0]);
  }
  const auto flown = static_cast<int>(std::min<std::int64_t>(state.ship.x / subpixels, finish_x));
  canvas.draw_centred(sprites()["flag"][0], {bar.right() + 5, bar.centre().y});
  canvas.draw_centred(sprites()["marker"][0],
                      {bar.x + bar.width * flown / finish_x, bar.centre().y});
}

}  // namespace

void draw_gauges(const Painter& painter, Rect window, const State& state) {
  const Rect band = window.strip(window.height - band_height, band_height);
  const Rect speed{band.x, band.y, 228, band.height};
  const Rect fuel{band.right() - 140, band.y, 140, band.height};
  for (const Rect place : {speed, fuel}) dim(painter.canvas, place);
  draw_speed(painter, speed.inset(5, 0), state);
  draw_fuel(painter, fuel.inset(5, 0), state);
}

void draw_lives(Canvas& canvas, Rect window, int lives) {
  constexpr int pitch = 11;
  dim(canvas, {window.x, window.y, pitch * lives + 8, band_height});
  for (int life = 0; life < lives; ++life)
    canvas.draw(sprites()["heart"][0], window.corner() + Point{5 + pitch * life, 3});
}

void draw_progress(const Painter& painter, const State& state) {
  const std::string score = std::to_string(state.farthest_x / subpixels);
  const int width = text_width(score, Font::normal()) + 10;
  const Rect score_place{stage.right() - width, 0, width, band_height + 1};
  const Rect middle =
      stage.strip(0, band_height).middle({state.mode == Mode::campaign ? 220 : 110, band_height});
  dim(painter.canvas, score_place);
  dim(painter.canvas, middle);
  painter.text(score_place, score, {.color = ink::white});
  if (state.mode == Mode::campaign) {
    draw_route_map(painter.canvas, {middle.x + 8, middle.y + 6, 140, 3}, state);
    painter.text(middle.inset(5, 0), format_duration(state.tick),
                 {.font = Font::small(), .align = Align::right});
  } else {
    painter.text(middle, painter.tr(Phrase("Sector {0}"), state.sector()), {.font = Font::small()});
  }
}

void draw_sector_name(const Painter& painter, const State& state) {
  constexpr int shown_for = 420;  // px
  const std::int64_t gate_x = std::int64_t{state.sector() - 1} * from_px(sector_width);
  const bool at_gate = state.ship.x >= gate_x && state.farthest_x < gate_x + from_px(shown_for);
  if (!at_gate || state.outcome != Outcome::playing) return;
  const SectorStyle& look = sector_style(state.sector() - 1);
  const Rect panel = stage.strip(44, 48).inset(190, 0);
  // Several overlapping tints, so that the banner's ends fade out.
  for (int step = 0; step < 8; ++step)
    painter.canvas.tint(panel.inset(8 * step - 40, 0), ink::black, 15);
  for (const int top : {0, panel.height - 1}) {
    for (int shade = 0; shade < 3; ++shade)
      painter.canvas.fill(panel.strip(top, 1).inset(40 * shade - 30, 0), look.neon[shade]);
  }
  painter.text(panel.strip(3, 16), painter.tr(Phrase("Sector {0}"), state.sector()));
  painter.text(panel.strip(20, 24), painter.tr(look.name),
               {.font = Font::heading(), .color = look.neon[3], .shadow = look.neon[0]});
}

}  // namespace quartet::quantum
