#include "games/invaders/view/scenery/landforms.h"

#include <array>

#include "gfx/space.h"

namespace quartet::invaders::scenery {
namespace {

// The tone of a facet whose outer edge faces `turns` clockwise from the right.
Color facet_tone(const Tones& tones, double turns) {
  constexpr double top_left = 0.625;
  const double light = std::cos(full_turn * (turns - top_left));
  if (light > 0.55) return tones.lit;
  return light > -0.1 ? tones.body : tones.shadow;
}

// A dent in a boulder's face: dark under its near lip, and lit on its far wall.
void draw_dent(Canvas& boulder, Rect area, const Tones& tones) {
  fill_oval(boulder, area.moved({1, 1}), tones.lit);
  fill_oval(boulder, area, tones.shadow);
  fill_oval(
      boulder,
      {area.x + area.width / 4, area.y + area.height / 3, area.width * 3 / 4, area.height * 2 / 3},
      mix(tones.shadow, tones.body, 60));
}

}  // namespace

void draw_ground(Canvas& layer, int top, int bottom, int swell, const Tones& tones) {
  for (int x = 0; x < layer.size().width; ++x) {
    // The row serves as a phase, so that no two grounds have the same hills.
    const int crest = top + whole(swell * (0.65 * wave(x, 2, top) + 0.35 * wave(x, 5, 2 * top)));
    const int lit_depth = whole(4 + 2 * wave(x, 7, top) + wave(x, 17));
    layer.fill({x, crest, 1, bottom - crest}, tones.body);
    layer.fill({x, crest, 1, lit_depth}, tones.lit);
    layer.plot({x, crest}, tones.rim);
  }
}

void draw_wisps(Canvas& layer, Rect area, int count, int length, Color color) {
  Random random = Random::at(area.corner());
  for (int index = 0; index < count; ++index) {
    // Three flat ovals, each a step above and to the side of the last.
    const int width = random.between(length / 2, length);
    const int thickness = 2 + width / 50;
    Canvas wisp({width, 3 * thickness});
    fill_oval(wisp, {width / 4, 0, width * 2 / 5, thickness + 1}, color);
    fill_oval(wisp, {0, thickness - 1, width * 5 / 6, thickness + 1}, color);
    fill_oval(wisp, {width * 2 / 5, 2 * thickness - 1, width * 3 / 5, thickness}, color);
    stand(layer, wisp, {spread(layer, index, count, random), area.y + random.below(area.height)});
  }
}

Canvas paint_crater(Size size, const Tones& tones) {
  Canvas crater(size);
  const Rect wall = crater.bounds();
  const int lip = 1 + size.height / 12;
  const Rect bowl = wall.inset(3 * lip, lip).moved({0, -lip / 2});
  fill_oval(crater, wall, tones.shadow);
  fill_oval(crater, {0, 0, wall.width - 2 * lip, wall.height - 1}, tones.lit);
  fill_oval(crater, bowl.inset(-1, 0).moved({0, -1}), tones.rim);
  fill_oval(crater, bowl, tones.body);
  fill_oval(crater, {bowl.x, bowl.y, bowl.width * 5 / 6, bowl.height * 9 / 10}, tones.shadow);
  return crater;
}

Canvas paint_peak(Size size, const Tones& tones, Random& random) {
  Canvas peak(size);
  // The two slopes and the spine between them run down from the summit, in px from the left.
  double left = size.width / 2.0;
  double right = left + 1;
  double spine = left;
  const double slope = size.width / 2.0 / size.height;
  double left_step = 0;
  double right_step = 0;
  double spine_step = 0;
  for (int y = 0; y < size.height; ++y) {
    // Each changes course every few rows, which makes crags.
    if (y % 6 == 0) {
      left_step = slope * random.between(40, 150) / 100;
      right_step = slope * random.between(40, 150) / 100;
      spine_step = slope * random.between(-110, 110) / 100;
    }
    left -= left_step;
    right += right_step;
    spine = std::clamp(spine + spine_step, left, right);
    // The lower slopes are in half shadow, up to a saw-toothed line.
    const int shoulder = whole((left + 2 * spine) / 3 - y % 12 * slope / 2);
    peak.fill({whole(left), y, whole(right - left), 1}, tones.shadow);
    peak.fill({whole(left), y, whole(spine - left), 1}, tones.lit);
    peak.fill({whole(left), y, y > size.height / 3 ? shoulder - whole(left) : 0, 1}, tones.body);
    peak.fill({whole(left), y, whole(left_step) + 1, 1}, tones.rim);
  }
  return peak;
}

Canvas paint_boulder(int radius, const Tones& tones, Random& random) {
  constexpr int sides = 11;
  Canvas boulder(Size{2 * radius + 1, 2 * radius + 1});
  const Point centre = boulder.bounds().centre();
  // A ring of facets joins the outline to a flat face, which is set towards the light.
  const Point face = centre - Point{radius, radius} / 8;
  std::array<Point, sides> outer;
  std::array<Point, sides> inner;
  const double long_axis = random.between(-15, 15) / 100.0;  // In turns.
  for (int corner = 0; corner < sides; ++corner) {
    const double turns = (corner + random.between(-30, 30) / 100.0) / sides;
    const double reach = radius * (0.85 + 0.15 * std::cos(2 * full_turn * (turns - long_axis)));
    outer[corner] = around(centre, reach * random.between(80, 100) / 100, turns);
    inner[corner] = around(face, reach * random.between(40, 66) / 100, turns);
  }
  for (int corner = 0; corner < sides; ++corner) {
    const int next = (corner + 1) % sides;
    const double turns = (corner + 0.5) / sides;
    fill_polygon(boulder, {outer[corner], outer[next], inner[next]}, facet_tone(tones, turns));
    fill_polygon(boulder, {outer[corner], inner[next], inner[corner]},
                 facet_tone(tones, turns - 0.07));
    fill_polygon(boulder, {face, inner[corner], inner[next]}, tones.body);
  }
  // The dents spiral outwards from the middle, each smaller than the last.
  const double first_dent = random.below(100) / 100.0;
  for (int dent = 0; dent < radius / 16; ++dent) {
    const int width = 2 * radius / (5 + 5 * dent);
    const Point place = around(centre, radius * (0.2 + 0.05 * dent), first_dent + 0.41 * dent);
    draw_dent(boulder, Rect::around(place, {width, width * 2 / 3}), tones);
  }
  light_edges(boulder, {-1, -1}, tones.rim);
  return boulder;
}

double terrain_at(BallPoint ball, Size grain, int seed) {
  // The map crowds together towards the edge of the ball.
  const double scale = 100 / (1 + ball.depth / 2);
  const Point place{whole(100 + scale * ball.across), whole(100 + scale * ball.down)};
  return clouds_at(place, grain, backdrop.width, seed);
}

int spread(const Canvas& layer, int index, int count, Random& random) {
  const int pitch = layer.size().width / count;
  return index * pitch + random.between(pitch / 5, pitch * 4 / 5);
}

}  // namespace quartet::invaders::scenery
