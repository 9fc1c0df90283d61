#include "games/quantum/view/places.h"

#include <optional>

#include "games/quantum/rules/route.h"
#include "gfx/packed_picture.h"
#include "gfx/shapes.h"
#include "gfx/space.h"

namespace quartet::quantum {
namespace {

constexpr Size tile{640, field_height};

// Draws at `at` and one tile to each side, so that the picture tiles seamlessly.
void draw_wrapped(Point at, const auto& draw) {
  for (const int side : {-1, 0, 1}) draw(at + Point{side * tile.width, 0});
}

void draw_fringes(Canvas& canvas, Color color) {
  for (const Point source : {Point{160, 120}, Point{160, 240}, Point{480, 150}, Point{480, 210}}) {
    for (int radius = 14; radius < 170; radius += 19)
      draw_wrapped(source, [&](Point at) { draw_ring(canvas, at, radius, 1, color); });
  }
}

void draw_lattice(Canvas& canvas, Color color) {
  for (int row = 0; row <= tile.height / 55 + 1; ++row) {
    for (int column = -1; column <= tile.width / 64; ++column) {
      const Point node{64 * column + 32 * (row % 2), 55 * row - 10};
      for (const Point bond : {Point{0, 37}, Point{32, -18}, Point{-32, -18}})
        draw_line(canvas, node, node + bond, color);
      for (const int down : {0, 37}) fill_disc(canvas, node + Point{0, down}, 2, color);
    }
  }
}

void draw_foam(Canvas& canvas, Color color) {
  Random random(3);
  for (int bubble = 0; bubble < 150; ++bubble) {
    const Point centre{random.below(tile.width), random.below(tile.height)};
    const int radius = 2 + random.below(5) * random.below(5);
    draw_wrapped(centre, [&](Point at) { draw_ring(canvas, at, radius, 1, color); });
  }
}

void draw_waves(Canvas& canvas, Color color) {
  for (int line = 0; line < 22; ++line) {
    const auto point = [&](int x) {
      return Point{x, 18 * line - 10 + sway(x + 14 * line, 160, 9) + sway(x + 40 * line, 320, 12)};
    };
    for (int x = 0; x < tile.width; x += 4) draw_line(canvas, point(x), point(x + 4), color);
  }
}

// The spirals of a bubble chamber.
void draw_tracks(Canvas& canvas, Color color) {
  Random random(8);
  for (int track = 0; track < 16; ++track) {
    const Point centre{40 * track, random.below(tile.height)};
    const Angle start = random.below(full_turn);
    const int hand = random.sign();
    const auto point = [&](int step) {
      return towards(start + hand * step * 8 * degree, 2 + step * step / 190);
    };
    for (int step = 0; step < 130; ++step)
      draw_wrapped(centre, [&](Point at) {
        draw_line(canvas, at + point(step), at + point(step + 1), color);
      });
  }
}

constexpr Color black = ink::black;
constexpr Color dusk = ink::night[1];
constexpr std::array<SectorStyle, sector_count> sector_styles{{
    {Phrase("The double slit"),
     {ink::pink[0], ink::pink[1], ink::pink[2], ink::pink[3]},
     {black, dusk, ink::violet[0], ink::violet[1]},
     ink::violet[1],
     draw_fringes},
    {Phrase("The atom garden"),
     {ink::green[1], ink::green[2], ink::steel[3], ink::white},  // Green edges mean a bonus.
     {black, ink::green[0], ink::violet[0], ink::green[1]},
     ink::green[1],
     draw_lattice},
    {Phrase("Quantum foam"),
     {ink::copper[0], ink::copper[2], ink::copper[3], ink::yellow[2]},
     {black, dusk, ink::violet[0], ink::pink[0]},
     ink::pink[0],
     draw_foam},
    {Phrase("The standing sea"),
     {ink::violet[1], ink::violet[2], ink::violet[3], ink::white},
     {black, dusk, ink::blue[0], ink::blue[0]},
     ink::blue[1],
     draw_waves},
    {Phrase("The spin chamber"),
     {ink::red[0], ink::red[1], ink::red[2], ink::pink[3]},
     {black, black, ink::violet[0], ink::copper[0]},
     ink::night[3],
     draw_tracks},
}};

struct Backdrop {
  PackedPicture nebula;
  PackedPicture motif;
};

int index_of(std::int64_t sector) {
  return static_cast<int>(std::max<std::int64_t>(0, sector) % sector_count);
}

const Backdrop& backdrop_of(std::int64_t sector) {
  static std::array<Backdrop, sector_count> backdrops;
  Backdrop& backdrop = backdrops[index_of(sector)];
  if (backdrop.nebula.empty()) {
    constexpr int dimming_percent = 30;
    const SectorStyle& look = sector_style(sector);
    Canvas picture = paint_nebula(tile, look.nebula, 7 + 20 * index_of(sector));
    picture.tint(picture.bounds(), ink::black, dimming_percent);
    backdrop.nebula = PackedPicture(picture);

    Canvas swatch({1, 1});
    swatch.plot({}, look.motif_color);
    swatch.tint(swatch.bounds(), ink::black, dimming_percent);
    picture.fill(picture.bounds(), Color{});
    look.draw_motif(picture, swatch.at({}));
    backdrop.motif = PackedPicture(picture);
  }
  return backdrop;
}

void draw_tiled(Canvas& canvas, const PackedPicture& picture, Point corner, std::int64_t travel) {
  const auto shift = static_cast<int>((travel % tile.width + tile.width) % tile.width);
  for (const int x : {-shift, tile.width - shift}) picture.draw(canvas, corner + Point{x, 0});
}

}  // namespace

const SectorStyle& sector_style(std::int64_t sector) { return sector_styles[index_of(sector)]; }

void prepare_backdrops() {
  for (int sector = 0; sector < sector_count; ++sector) backdrop_of(sector);
}

void draw_backdrop(Canvas& canvas, Rect window, std::int64_t sector, std::int64_t camera_x,
                   int camera_y) {
  const Backdrop& backdrop = backdrop_of(sector);
  const Point corner = window.corner() - Point{0, camera_y};
  draw_tiled(canvas, backdrop.nebula, corner, camera_x / 10);
  draw_tiled(canvas, backdrop.motif, corner, camera_x / 4);

  draw_starfield(canvas, Rect::at(corner, tile), -camera_x / 2, 0);
}

}  // namespace quartet::quantum
