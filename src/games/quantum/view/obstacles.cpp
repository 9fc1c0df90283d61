#include "games/quantum/view/obstacles.h"

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <vector>

#include "games/quantum/rules/world.h"
#include "gfx/packed_picture.h"
#include "gfx/shapes.h"

namespace quartet::quantum {
namespace {

constexpr Rect chunk_bounds = Rect{0, 0, chunk_width, field_height}.inset(-chunk_overhang, 0);

const Material& material_of(const Obstacle& obstacle, const SectorStyle& look) {
  return obstacle.is_trim ? look.trim : look.growth;
}

// Shading is slow, so all that stands still in a chunk is painted once.
const PackedPicture& still_picture(std::span<const Obstacle> obstacles, const SectorStyle& look,
                                   bool high_contrast) {
  struct Painted {
    std::vector<Obstacle> obstacles;
    const SectorStyle* look = nullptr;
    bool high_contrast = false;
    PackedPicture picture;
  };
  constexpr std::size_t most_painted = 8;  // The widest stage shows seven chunks.
  static std::deque<Painted> recent;

  const auto found = std::ranges::find_if(recent, [&](const Painted& each) {
    return each.look == &look && each.high_contrast == high_contrast &&
           std::ranges::equal(each.obstacles, obstacles);
  });
  if (found != recent.end()) return found->picture;
  if (recent.size() == most_painted) recent.pop_back();
  Canvas picture(chunk_bounds.size());
  for (const Obstacle& obstacle : obstacles) {
    if (obstacle.is_lively()) continue;
    draw_solid(picture, obstacle.shape.moved(from_px({chunk_overhang, 0})),
               material_of(obstacle, look), high_contrast);
  }
  recent.push_front(
      {{obstacles.begin(), obstacles.end()}, &look, high_contrast, PackedPicture(picture)});
  return recent.front().picture;
}

// Light moves inside what stands still: it circles in a ball, and runs out to the tip of a prism.
void draw_inner_light(Canvas& canvas, Point origin, const Obstacle& obstacle, int clock,
                      const Material& material) {
  constexpr int tail = 4;
  const Shape& shape = obstacle.shape;
  if (shape.radius < from_px(9)) return;
  const Point centre = origin + to_px(shape.centre);
  const int phase = clock + (shape.centre.x + shape.centre.y) / subpixels * 7 + 8 * clock_period;
  if (shape.corner_count == 0) {
    const int orbit = to_px(shape.radius) * 3 / 4;
    for (int age = 2 * tail; age >= 0; --age) {
      const int time = phase - 6 * age;
      const int along = sway(time, clock_period / 2, orbit);
      const int across = sway(time + clock_period / 8, clock_period / 2, orbit / 2);
      canvas.fill(Rect::around(centre + Point{along, across - along / 4},
                               age < 3 ? Size{2, 2} : Size{1, 1}),
                  material.shades[4 - age / tail]);
    }
    return;
  }
  constexpr int period = clock_period / 3;
  const auto corners = shape.corners();
  const Point tip =
      (corners[corners.size() / 2] + corners[(corners.size() - 1) / 2]) / 2 - shape.centre;
  const int percent = phase % period * 240 / period - 70;
  if (percent > 70) return;
  const Point at = origin + to_px(shape.centre + tip * percent / 100);
  const int arm = std::abs(percent) < 40 ? 2 : 1;
  // Nothing may be drawn outside the shape, as it would not collide.
  if (Outline(shape).distance_to(at - origin) > static_cast<float>(-arm)) return;
  canvas.fill(Rect::around(at, {2 * arm + 1, 1}), material.shades[4]);
  canvas.fill(Rect::around(at, {1, 2 * arm + 1}), material.shades[4]);
}

// While a particle does not exist, a dotted outline shows where it will appear. The outline
// brightens and blinks just before it does.
void draw_absent_particle(Canvas& canvas, const Shape& shape, Angle cycle,
                          const EffectOptions& options) {
  const bool imminent = cycle > full_turn * 5 / 6;
  const bool is_lit = imminent && (!options.flashing || cycle / (9 * degree) % 2 == 0);
  const Color lit = options.high_contrast ? ink::white : ink::red[3];
  const Color color = is_lit ? lit : ink::red[options.high_contrast ? 3 : 1];
  fill_shape(canvas, Outline(shape), [&](ShapePixel pixel) {
    return pixel.depth < 1 && (pixel.at.x / 2 % 2 == 0 || imminent) ? color : Color{};
  });
}

// The line that a moving obstacle keeps to.
void draw_track(Canvas& canvas, Point origin, const Obstacle& obstacle) {
  const Point rest = origin + to_px(obstacle.shape.centre);
  const int swing = to_px(obstacle.swing);
  if (obstacle.obstacle_kind == ObstacleKind::atom && swing > 0)
    draw_ring(canvas, rest, swing, 1, ink::red[0]);
  if (obstacle.obstacle_kind == ObstacleKind::wave)
    draw_line(canvas, rest - Point{0, swing}, rest + Point{0, swing}, ink::red[0]);
}

}  // namespace

void draw_obstacles(Canvas& canvas, Point origin, std::span<const Obstacle> obstacles, int clock,
                    const SectorStyle& look, const EffectOptions& options, Angle lag) {
  const auto is_in_view = [&](const Obstacle& obstacle) {
    const int side = 2 * to_px(obstacle.reach()) + 8;
    return Rect::around(origin + to_px(obstacle.shape.centre), {side, side}).touches(canvas.clip());
  };
  for (const Obstacle& obstacle : obstacles) {
    if (obstacle.is_lively() && is_in_view(obstacle)) draw_track(canvas, origin, obstacle);
  }
  still_picture(obstacles, look, options.high_contrast)
      .draw(canvas, origin + chunk_bounds.corner());
  for (const Obstacle& obstacle : obstacles) {
    if (!obstacle.is_lively() && is_in_view(obstacle))
      draw_inner_light(canvas, origin, obstacle, clock, material_of(obstacle, look));
  }
  for (const Obstacle& obstacle : obstacles) {
    if (!obstacle.is_lively() || !is_in_view(obstacle)) continue;
    Obstacle lagging = obstacle;
    lagging.phase -= lag;
    const Shape shape = lagging.shape_at(clock).moved(from_px(origin));
    if (obstacle.exists_at(clock)) {
      draw_solid(canvas, shape, hazard_material, options.high_contrast);
    } else {
      draw_absent_particle(canvas, shape, obstacle.cycle_at(clock), options);
    }
  }
}

}  // namespace quartet::quantum
