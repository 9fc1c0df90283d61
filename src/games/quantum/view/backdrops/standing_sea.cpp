#include <vector>

#include "games/quantum/view/backdrops/brushes.h"
#include "games/quantum/view/backdrops/jungle.h"

namespace quartet::quantum::backdrops {
namespace {

constexpr Color sea_dark = mix(ink::black, ink::blue[0], 26);
constexpr Color sea_blue = mix(ink::black, ink::blue[0], 76);
constexpr Color sea_light = mix(ink::blue[0], ink::blue[1], 24);

// Rays that fan down from a surface far above, and the rings of an orbital for a moon.
Canvas paint_depths() {
  constexpr Point moon{430, 150};
  return paint_sky(sky_shades(sea_dark, sea_blue, sea_light), [&](Point at) {
    const double bearing = (at.x - 380.0) / (at.y + 220);
    const double rays = sine(4.3 * bearing) + 0.6 * sine(9.7 * bearing);
    const double shells = 0.6 + 0.4 * sine(length_of(at - moon) / 30 + 0.25);
    return 0.14 + glow_at(at, {380, 140}, {560, 290}) * (0.52 + 0.06 * rays) +
           0.34 * shells * glow_at(at, moon, {110, 110});
  });
}

// Half a swing of a bundle of strings. Their nodes stand still, as a standing wave's do.
std::vector<PackedPicture> paint_swinging_strings(int width, Color color) {
  constexpr int height = 84;
  constexpr int frame_count = 32;
  constexpr int strings = 5;
  std::vector<PackedPicture> frames;  // Unpacked, the frames would take over 3 MB.
  for (int frame = 0; frame < frame_count; ++frame) {
    Canvas picture({width, height});
    for (int string = 0; string < strings; ++string) {
      const double swing = sine(0.25 + 0.5 * frame / (frame_count - 1) + 0.09 * (string - 2));
      for (int x = 0; x < width; ++x)
        picture.plot({x, height / 2 + whole(38 * swing * sine(1.0 * x / width))}, color);
    }
    frames.emplace_back(picture);
  }
  return frames;
}

// Ranks of swells with pointed crests, each a harmonic of the layer's width.
Canvas paint_swells(const Tones& tones) {
  Canvas layer = blank_layer(800);
  for (const Edge& edge : both_edges) {
    for (int rank = 0; rank < 3; ++rank) {
      const Color water = mix(tones.shadow, sea_dark, 20 * rank);
      for (int x = 0; x < layer.size().width; ++x) {
        const double along = 1.0 * x / layer.size().width + 0.13 * rank + edge.heading / 5;
        const int height = (edge.inwards < 0 ? 104 : 78) - 22 * rank -
                           whole(22 * std::abs(sine((3 + rank) * along)) + 6 * sine(2 * along));
        const Point crest = edge.at(x, height);
        layer.fill({x, std::min(crest.y, edge.y), 1, height + 1}, water);
        layer.plot(crest, tones.lit);
        for (const int depth : {1, 5, 11})
          layer.plot(edge.at(x, height - depth), mix(water, tones.lit, 60 - 3 * depth));
      }
    }
  }
  return layer;
}

// The petals are the lobes of an orbital: a rose curve, with fainter shells inside.
void draw_orbital_bloom(Canvas& layer, Point centre, int radius, int lobes, double tilt,
                        const Tones& tones) {
  paint_each(layer, Rect::around(centre, {2 * radius + 1, 2 * radius + 1}), [&](Point at) {
    const double distance = length_of(at - centre);
    if (distance > radius) return Color{};
    const double reach =
        radius * std::sqrt(std::abs(sine(lobes * (heading_of(at - centre) + tilt) / 2)));
    if (distance > reach) return Color{};
    if (distance > 0.8 * reach) return tones.shadow;
    if (distance > 0.68 * reach) return tones.lit;
    return distance > 0.4 * reach ? tones.body : tones.shadow;
  });
  draw_orb(layer, centre, radius / 6, tones);
}

// A blade of kelp that swells between its nodes. Returns its tip.
Point draw_kelp(Canvas& layer, const Edge& edge, int x, int length, int girth, const Tones& tones,
                Random& random) {
  const double phase = jitter(random, 0.5);
  const double lean = jitter(random, 0.25);
  Point at;
  for (int height = 0; height < length; ++height) {
    const double swell = std::abs(sine(height / 44.0)) * (1 - 0.7 * height / length);
    const int half = whole(girth * swell);
    at = edge.at(x + whole(lean * height + 6 * sine(height / 110.0 + phase)), height);
    draw_block(layer, {at.x - half - 1, at.y, 2 * half + 2, 1}, tones.shadow);
    draw_block(layer, {at.x - half, at.y, half, 1}, tones.body);
  }
  return at;
}

Canvas paint_flower_beds(int width, int tallest, int bloom, const Tones& tones, Random& random) {
  Canvas layer = blank_layer(width);
  const int beds = width / (7 * bloom);
  for (const Edge& edge : both_edges) {
    for (int bed = 0; bed < beds; ++bed) {
      const int x = spread(layer, bed, beds, random);
      for (const int offset : {-34, -16, 14, 30})
        draw_kelp(layer, edge, x + offset, random.between(tallest / 3, tallest), bloom / 5, tones,
                  random);
      const Point head =
          draw_kelp(layer, edge, x, random.between(tallest / 2, tallest), 1, tones, random);
      const int radius = random.between(bloom * 2 / 3, bloom);
      const int lobes = random.between(3, 6);
      draw_orbital_bloom(layer, head, radius, lobes, jitter(random, 0.5), tones);
    }
    draw_bank(layer, edge, tallest / 7, tones);
  }
  return layer;
}

}  // namespace

Vista paint_standing_sea() {
  Random random(21);
  Vista vista(paint_depths(), sea_dark);
  constexpr int wavelength = 320;  // px
  vista.add_swinging(paint_swinging_strings(wavelength, mix(sea_blue, sea_light, 72)), wavelength,
                     128, 5);
  vista.add_layer(paint_swells(tones_of(mix(sea_dark, sea_blue, 76), sea_light, 52)), 10);
  const Tones middle = tones_of(mix(sea_dark, sea_blue, 24), sea_light, 40);
  vista.add_layer(paint_flower_beds(1040, 112, 22, middle, random), 26);
  const Tones near = tones_of(mix(ink::black, sea_dark, 50), sea_blue, 74);
  vista.add_layer(paint_flower_beds(1360, 40, 30, near, random), 50);
  vista.set_specks(mix(ink::blue[0], ink::blue[1], 56), {3, -7});
  return vista;
}

}  // namespace quartet::quantum::backdrops
