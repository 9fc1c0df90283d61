#include "games/quantum/rules/undergrowth.h"

#include <algorithm>

#include "games/quantum/rules/growth.h"

namespace quartet::quantum {
namespace {

constexpr int plot_middle = chunk_width / 2;

// Tries random places until `try_at` succeeds, or gives up.
void find_place(Plot& plot, const auto& try_at) {
  constexpr int attempts = 10;
  for (int attempt = 0; attempt < attempts; ++attempt) {
    const Point place{plot.random.between(30, chunk_width - 30),
                      plot.random.between(jungle_top + 36, field_height - 36)};
    if (try_at(from_px(place))) return;
  }
}

// The direction of the corridor.
Angle slope_at(const Route& route, int x) {
  return angle_of({32, route.y_at(x + 16) - route.y_at(x - 16)});
}

}  // namespace

int standoff_of(const Plot& plot) { return std::max(0, 30 - 5 * plot.heat); }

void add_plants(Plot& plot, int height, int standoff) {
  const int count = plot.heat < 2 ? 3 : 4;
  const int pitch = chunk_width / count;
  for (const int side : {-1, 1}) {
    for (int index = 0; index < count; ++index) {
      const int x = pitch * index + plot.random.between(pitch / 4, 3 * pitch / 4);
      grow_plant(plot, x, side, height * plot.random.between(55, 100) / 100, standoff);
    }
  }
}

void add_drifters(Plot& plot, int count) {
  for (int made = 0; made < count; ++made) {
    find_place(plot, [&](Point centre) {
      const Shape shape =
          random_plain_shape(plot.random, centre, from_px(plot.random.between(13, 24)));
      return plot.add_if_free({{shape}}, standoff_of(plot) / 2);
    });
  }
}

void add_moving(Plot& plot, ObstacleKind obstacle_kind, int count) {
  for (int made = 0; made < count; ++made) {
    find_place(plot, [&](Point centre) {
      return plot.add_if_free(moving_group(obstacle_kind, plot.random, centre));
    });
  }
}

void add_slit_dare(Plot& plot) {
  constexpr int post_radius = 9;
  constexpr int half_length = 6 * mote_pitch;
  const int side = -plot.side_of_route(plot_middle);
  const Angle across = slope_at(plot.route, plot_middle) + 90 * degree;
  const Point to_post = towards(across, narrow_slit / 2 + post_radius);
  // The slit lies as near to the corridor as its inner post allows.
  for (int swerve = 56; swerve < 100; swerve += 4) {
    const auto on_trail = [&](int along) {
      const int bulge =
          (swerve + sine(90 * degree + along * 180 * degree / half_length, swerve)) / 2;
      return Point{plot_middle + along, plot.route.y_at(plot_middle + along) + side * bulge};
    };
    const auto post = [&](int way) {
      return Obstacle{
          .shape = Shape::circle(from_px(on_trail(0) + to_post * way), from_px(post_radius)),
          .obstacle_kind = ObstacleKind::slit};
    };
    if (!plot.add_if_free({post(-1), post(1)})) continue;
    for (int along = -4 * mote_pitch; along <= 4 * mote_pitch; along += mote_pitch)
      plot.add_mote(on_trail(along));
    for (const int end : {-1, 1}) plot.reserve(on_trail(end * 5 * mote_pitch), 22);
    return;
  }
}

void add_graze_dare(Plot& plot) {
  const int x = plot.random.between(170, 230);
  const int radius = plot.random.between(30, 42);
  const Angle along = slope_at(plot.route, x);
  const Angle away = along + plot.random.sign() * 90 * degree;
  for (int distance = radius + corridor_half_width; distance < radius + 60; distance += 3) {
    const Point centre = Point{x, plot.route.y_at(x)} + towards(away, distance);
    if (!plot.add_if_free({{Shape::circle(from_px(centre), from_px(radius))}})) continue;
    // The trail bends less than the boulder does, so that it can be flown at top speed.
    for (int index = -2; index <= 2; ++index) {
      plot.add_mote(centre - towards(away, radius + graze_line - 2 * index * index) +
                    towards(along, index * mote_pitch));
    }
    return;
  }
}

}  // namespace quartet::quantum
