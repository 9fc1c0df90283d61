#include "games/quantum/view/hud.h"

#include <algorithm>

#include "games/quantum/model/trial_titles.h"
#include "games/quantum/rules/daring.h"
#include "games/quantum/rules/rules.h"
#include "games/quantum/rules/ship.h"
#include "games/quantum/rules/trials.h"
#include "games/quantum/view/banners.h"
#include "games/quantum/view/figures.h"
#include "games/quantum/view/places.h"
#include "gfx/shapes.h"
#include "text/durations.h"

namespace quartet::quantum {
namespace {

// A lost life leaves a dark heart, so that the row reads as a count.
void draw_lives(Canvas& canvas, Point first, int lives) {
  constexpr int pitch = 11;
  const Sprite& heart = sprites()["heart"][0];
  for (int life = 0; life < std::max(lives, starting_lives); ++life) {
    const Point corner = first + Point{pitch * life, 0};
    if (life < lives) {
      canvas.draw(heart, corner);
    } else {
      canvas.draw_silhouette(heart, corner, ink::night[3]);
    }
  }
}

// The five sizes in a row, with the present one lit.
void draw_cloud_sizes(Canvas& canvas, Point first, int uncertainty) {
  Point centre = first;
  for (int size = 0; size < std::ssize(position_spreads); ++size) {
    const int radius = 1 + size;
    if (size == uncertainty) fill_disc(canvas, centre, radius, ink::blue[3]);
    if (size != uncertainty) draw_ring(canvas, centre, radius, 1, ink::steel[0]);
    centre.x += 2 * radius + 5;
  }
}

// The green band is where a jump may put the speed. The thin part shows how high a burst can get.
void draw_speed(const Painter& painter, Rect speed_bar, const State& state) {
  Canvas& canvas = painter.canvas;
  static constexpr int highest = top_speed + most_burst;
  const auto x_of = [&](int speed) {
    return speed_bar.x + (std::clamp(speed, least_speed, highest) - least_speed) * speed_bar.width /
                             (highest - least_speed);
  };
  const auto fill_range = [&](int from, int to, Color color, int inset = 0) {
    canvas.fill(
        Rect{x_of(from), speed_bar.y, x_of(to) - x_of(from), speed_bar.height}.inset(0, inset),
        color);
  };
  const Ship& ship = state.ship;
  fill_range(least_speed, top_speed, ink::night[3]);
  if (state.tuning.rewards_daring)
    fill_range(top_speed, top_speed + burst_limits[state.uncertainty], ink::yellow[0], 2);
  fill_range(ship.speed - state.speed_spread(),
             std::min(top_speed, ship.speed + state.speed_spread()), ink::green[3]);
  fill_range(ship.speed, ship.speed + std::max(0, ship.burst), ink::yellow[1], 1);
  canvas.fill({x_of(ship.speed) - 1, speed_bar.y - 2, 2, speed_bar.height + 4}, ink::white);
  painter.text({speed_bar.right() + 3, speed_bar.y - 4, 25, 12},
               std::to_string(std::max(0, ground_speed(world_of(state), state))),
               {Font::small(), ship.burst > 0 ? ink::yellow[2] : ink::white, Align::left});
}

// What a boost may burn has the colour of the flame.
void draw_fuel(Canvas& canvas, Rect fuel_bar, const State& state) {
  const auto width_of = [&](int fuel) { return fuel * fuel_bar.width / full_tank; };
  draw_gauge(canvas, fuel_bar, state.fuel, full_tank, ink::yellow[1]);
  if (!state.tuning.has_boost()) return;
  const int reserve = width_of(fuel_reserve);
  canvas.fill({fuel_bar.x + reserve, fuel_bar.y, std::max(0, width_of(state.fuel) - reserve),
               fuel_bar.height},
              ink::copper[3]);
  canvas.fill({fuel_bar.x + reserve, fuel_bar.y - 1, 1, fuel_bar.height + 2}, ink::steel[2]);
}

// The sectors of a lap, or the quarters of a trial.
void draw_route_map(Canvas& canvas, Rect route_bar, const State& state) {
  const bool is_trial = state.mode == Mode::trial;
  const int parts = is_trial ? split_count : sector_count;
  const int length = is_trial ? trial_chunks * chunk_width : finish_x;
  const std::int64_t x = state.ship.x / subpixels;
  const auto flown = static_cast<int>(
      state.mode == Mode::endless ? x % length : std::min<std::int64_t>(x, length));
  for (int part = 0; part < parts; ++part) {
    const Material& growth = sector_style(is_trial ? state.course().style_at(0) : part).growth;
    canvas.fill({route_bar.x + part * route_bar.width / parts, route_bar.y,
                 route_bar.width / parts - 2, route_bar.height},
                growth.shades[part * length <= flown * parts ? 2 : 0]);
  }
  const int y = route_bar.centre().y;
  if (state.mode != Mode::endless)
    canvas.draw_centred(sprites()["flag"][0], {route_bar.right() + 5, y});
  canvas.draw_centred(sprites()["marker"][0], {route_bar.x + route_bar.width * flown / length, y});
}

// A set piece is named as soon as it comes into view.
void draw_place_name(const Painter& painter, Rect route_words, const State& state) {
  const Piece piece = state.course().stretch_at(chunk_at(state.ship.x) + 1).piece;
  std::string name = painter.tr(Phrase("Sector {0}"), state.sector());
  Color color = style::quiet_text;
  if (state.mode == Mode::trial) {
    name = painter.tr(title_of_trial(state.trial).name);
  } else if (const auto own = name_of(piece); own && state.tuning.has_jungle) {
    name = painter.tr(*own);
    color = style::accent;
  }
  painter.text(route_words, name, {Font::small(), color, Align::left});
}

void draw_trade_off(Canvas& canvas, Point centre, int uncertainty) {
  const int tilt = uncertainty - 2;
  const Point pivot = centre + Point{0, 6};
  const Point cloud_pan = pivot + Point{-22, 3 * tilt / 2};
  const Point speed_pan = pivot + Point{22, -3 * tilt / 2};
  for (int row = 0; row < 4; ++row)
    canvas.fill({pivot.x - row, pivot.y + 1 + row, 2 * row + 1, 1}, ink::steel[1]);
  draw_line(canvas, cloud_pan - Point{8, 0}, speed_pan + Point{8, 0}, ink::steel[2]);

  const int radius = 2 + position_spreads[uncertainty] / 13;
  const Point cloud = cloud_pan - Point{0, radius + 1};
  fill_disc(canvas, cloud, radius, ink::blue[1]);
  draw_ring(canvas, cloud, radius, 1, ink::blue[3]);
  canvas.plot(cloud, ink::white);

  const int half = uncertainty_product / position_spreads[uncertainty] / 9;
  canvas.fill({speed_pan.x - half, speed_pan.y - 7, 2 * half + 1, 6}, ink::green[3]);
  canvas.fill({speed_pan.x, speed_pan.y - 9, 1, 8}, ink::white);
}

}  // namespace

void draw_trade_off_card(const Painter& painter, Point corner, int uncertainty) {
  Canvas small({trade_off_card_size.width / 2, 24});
  draw_trade_off(small, {42, 13}, uncertainty);
  const Rect card = Rect::at(corner, trade_off_card_size);
  painter.canvas.tint(card, ink::black, 75);
  for (int index = 0; const Color color : small.pixels()) {
    const Point place{index % small.size().width, index / small.size().width};
    if (!color.is_clear()) painter.canvas.fill(Rect::at(corner + place * 2, {2, 2}), color);
    ++index;
  }
  const Rect label{card.x, card.bottom() - 14, card.width / 2, 12};
  painter.text(label, painter.tr(Phrase("Cloud")), {.font = Font::small(), .color = ink::blue[3]});
  painter.text(label.moved({label.width, 0}), painter.tr(Phrase("Speed spread")),
               {.font = Font::small(), .color = ink::green[4]});
}

void draw_hud_strip(Canvas& canvas, Rect strip, Rect field) {
  if (strip.touches(field)) {
    canvas.tint(strip, ink::black, 55);
    return;
  }
  canvas.fill(strip, ink::night[1]);
  canvas.fill(strip.strip(strip.y < field.y ? strip.height - 1 : 0, 1).overlap(strip),
              ink::steel[0]);
}

void draw_gauges(const Painter& painter, Rect area, const State& state) {
  const Rect speed_bar{area.x + 164, area.y + 4, area.width - 196, 6};
  const Rect fuel_bar{speed_bar.x, area.y + 15, speed_bar.width, 5};
  const auto label = [&](Point corner, Phrase name, Color color, Align align) {
    painter.text(Rect::at(area.corner() + corner, {50, 12}), painter.tr(name),
                 {Font::small(), color, align});
  };
  draw_lives(painter.canvas, area.corner() + Point{5, 2}, state.lives);
  label({5, 11}, Phrase("Cloud"), ink::blue[3], Align::left);
  draw_cloud_sizes(painter.canvas, area.corner() + Point{48, 17}, state.uncertainty);
  label({110, 0}, Phrase("Speed"), style::quiet_text, Align::right);
  draw_speed(painter, speed_bar, state);
  label({110, 12}, name_of(BonusKind::fuel), state.fuel == 0 ? style::bad : ink::yellow[1],
        Align::right);
  draw_fuel(painter.canvas, fuel_bar, state);
}

void draw_progress(const Painter& painter, Rect area, const State& state) {
  const Rect score_place{area.right() - 116, area.y, 111, area.height - 1};
  const Rect route_bar{area.x + 12, area.y + 5, area.width - 142, 3};
  const Rect route_words{route_bar.x, area.y + 11, route_bar.width + 10, 12};
  draw_route_map(painter.canvas, route_bar, state);
  draw_place_name(painter, route_words, state);
  const std::string result = state.mode == Mode::trial
                                 ? format_trial_time(state.tick)
                                 : std::to_string(state.farthest_x / subpixels);
  painter.text(score_place, result,
               {font_to_fit(result, score_place.width), ink::white, Align::right});
  if (state.mode == Mode::campaign)
    painter.text(route_words, format_duration(state.tick),
                 {.font = Font::small(), .align = Align::right});
}

}  // namespace quartet::quantum
