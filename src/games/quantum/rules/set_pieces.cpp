#include "games/quantum/rules/set_pieces.h"

#include <algorithm>
#include <cstdlib>

#include "games/quantum/rules/growth.h"
#include "games/quantum/rules/undergrowth.h"

namespace quartet::quantum {
namespace {

constexpr int wall_x = chunk_width / 2;
constexpr int wall_thickness = 14;
// Half of a wall's gap on the corridor. It allows for the corridor's slope.
constexpr int half_opening = corridor_half_width + 16;

Shape block(Rect box) {
  return Shape::rectangle(from_px(box.corner()) + from_px({box.width, box.height}) / 2,
                          box.size() * subpixels, 0);
}

void add_wall(Plot& plot, int x, int from_y, int to_y) {
  const auto [top, bottom] = std::minmax(from_y, to_y);
  if (bottom - top < 4) return;
  plot.chunk.obstacles.push_back(
      {block({x - wall_thickness / 2, top, wall_thickness, bottom - top}), ObstacleKind::slit});
  for (int y = top; y <= bottom; y += wall_thickness) plot.reserve({x, y}, wall_thickness);
}

// A wall from `from_y` to the edge on that side, with up to `slits` narrow slits in it. Returns the
// y of the first slit, if there was room for one.
std::optional<int> add_slit_wall(Plot& plot, int x, int from_y, int side, int slits) {
  constexpr int post = 20;
  std::optional<int> first;
  int y = from_y;
  for (; slits > 0 && side * (Plot::edge(side) - y) > 2 * post + narrow_slit; --slits) {
    add_wall(plot, x, y, y + side * post);
    if (!first) first = y + side * (post + narrow_slit / 2);
    y += side * (post + narrow_slit);
  }
  if (side * (Plot::edge(side) - y) > 0) add_wall(plot, x, y, Plot::edge(side) + side * 8);
  return first;
}

void add_level_trail(Plot& plot, Point middle, int count) {
  for (int index = 0; index < count; ++index)
    plot.add_mote(middle + Point{(2 * index + 1 - count) * mote_pitch / 2, 0});
}

// Walls on both sides of an opening on the corridor. Motes lead through the first slit on the
// roomier side.
void add_pierced_wall(Plot& plot, int x, int half_gap, int slits) {
  for (const int side : {-1, 1}) {
    const bool is_roomier = side != plot.side_of_route(x);
    const std::optional<int> slit = add_slit_wall(plot, x, plot.route.y_at(x) + side * half_gap,
                                                  side, is_roomier ? slits : slits - 1);
    if (slit && is_roomier) add_level_trail(plot, {x, *slit}, 5);
  }
}

// A spire, or where things grow round, a string of balls.
void add_pillar(Plot& plot, Point root, int side, int length, int width, bool is_trim) {
  if (plot.style != 1 && plot.style != 2) {
    plot.add(spire(root, inwards_from(side), length, width), is_trim);
    return;
  }
  const int radius = width / 2;
  for (int along = length - radius; along > 0; along -= width - 4, is_trim = !is_trim)
    plot.add(Shape::circle(from_px(root - Point{0, side * along}), from_px(radius)), is_trim);
}

// Returns the column's tip.
Point add_column(Plot& plot, int x, int side, int width, int standoff) {
  constexpr int buried = 24;
  const Point root{x, Plot::edge(side) + side * buried};
  const int length =
      plot.free_length(root, inwards_from(side), width / 2, standoff, field_height) + width / 2;
  if (length > buried + 4) add_pillar(plot, root, side, length, width, x / width % 2 == 1);
  return {x, root.y - side * length};
}

void add_corridor_trail(Plot& plot) {
  for (int x = 128; x < 300; x += mote_pitch) plot.add_mote({x, plot.route.y_at(x)});
}

void add_tunnel(Plot& plot, bool is_mouth) {
  constexpr int width = 40;
  const int standoff = std::max(0, 34 - 3 * plot.heat);
  const int trail_side = plot.side_of_route(wall_x);
  std::vector<Point> trail;
  for (int x = width / 2; x < chunk_width; x += width) {
    for (const int side : {-1, 1}) {
      // The tunnel begins as a funnel.
      const Point tip =
          add_column(plot, x, side, width, standoff + (is_mouth ? (chunk_width - x) / 4 : 0));
      if (side == -trail_side && std::abs(x - wall_x) < 110)
        trail.push_back(tip - Point{0, side * graze_line});
    }
  }
  for (const Point mote : trail) plot.add_mote(mote);
}

}  // namespace

void build_runway(Plot& plot) {
  constexpr int planted_chunks = 2;
  add_corridor_trail(plot);
  if (plot.stretch.length - plot.step <= planted_chunks) add_plants(plot, 56, standoff_of(plot));
}

void build_tunnel(Plot& plot) { add_tunnel(plot, plot.step == 0); }

void build_slalom(Plot& plot) {
  if (plot.step > 0) {
    const int side = -plot.side_of_route(0);
    const Point tip = add_column(plot, 0, side, 36, 0);
    for (const int flank : {-1, 1}) {
      const int length = std::abs(tip.y - Plot::edge(side)) * 2 / 3;
      add_pillar(plot, {flank * 28, Plot::edge(side) + side * 8}, side, length, 24,
                 /*is_trim=*/true);
    }
    for (int x = -2 * mote_pitch; x <= 7 * mote_pitch; x += mote_pitch)
      plot.add_mote(tip + Point{x, plot.route.y_at(x) - plot.route.y_at(0) - side * graze_line});
  }
  for (const int side : {-1, 1}) grow_plant(plot, wall_x, side, 90, 40);
}

void build_gate(Plot& plot) {
  constexpr int swing = 15;
  constexpr Size jaw{22, 36};
  const int y = plot.route.y_at(wall_x);
  const Angle phase = plot.random.below(full_turn);
  add_pierced_wall(plot, wall_x, half_opening + 2 * swing + 2, 1);
  for (const int side : {-1, 1}) {
    // The jaw slides on the wall's end. At its furthest it leaves the corridor just free.
    const Point middle{wall_x, y + side * (half_opening - 4 + swing + jaw.height / 2)};
    plot.chunk.obstacles.push_back(
        {block(Rect::around(middle, jaw)), ObstacleKind::wave, side * from_px(swing), phase});
  }
  add_plants(plot, 60, 40);
}

void build_barrier(Plot& plot) {
  constexpr int x = 70;
  if (plot.step != barrier_step) {
    const bool is_past = plot.step > barrier_step + 1;
    if (is_past) {
      add_graze_dare(plot);
      add_drifters(plot, 4);
    }
    add_plants(plot, is_past ? 150 : 40, is_past ? standoff_of(plot) : 50);
    return;
  }
  const int side = plot.side_of_route(0);
  const int divider_y = plot.route.y_at(0) - side * (small_clearing + wall_thickness / 2 + 1);
  const auto span = [&](int edge_side, int left, int width) {
    const int top = std::min(divider_y, Plot::edge(edge_side));
    return Rect{left, top, width, std::abs(divider_y - Plot::edge(edge_side))};
  };
  plot.chunk.barrier = span(-side, x, 0);
  plot.chunk.mire = span(side, x, chunk_width - x);
  // The divider starts behind the barrier, so that a ship can slide along that and into the mire.
  constexpr int start = x + 26;
  plot.chunk.obstacles.push_back(
      {block({start, divider_y - wall_thickness / 2, chunk_width - start, wall_thickness}),
       ObstacleKind::slit});
  add_level_trail(plot, {280, divider_y - side * 90}, 9);
}

void build_slow_zone(Plot& plot) {
  constexpr Rect zone{50, 0, 60, field_height};
  if (plot.step == barrier_step) {
    plot.chunk.barrier = zone;
    for (int x = zone.right() + 90; x < chunk_width - 60; x += mote_pitch)
      plot.add_mote({x, plot.route.y_at(x)});
    return;
  }
  // The way in is left open, so that the player can watch the ring.
  const bool is_past = plot.step > barrier_step;
  add_graze_dare(plot);
  add_drifters(plot, is_past ? 4 : 0);
  add_plants(plot, is_past ? 150 : 60, standoff_of(plot));
}

void build_chase(Plot& plot) {
  plot.chunk.is_chased = true;
  add_corridor_trail(plot);
  add_drifters(plot, 2);
  add_plants(plot, 150, standoff_of(plot) + 16);
}

void build_grating(Plot& plot) {
  if (plot.step < 2 || plot.step % 3 == 0) {
    add_pierced_wall(plot, wall_x, half_opening, 4);
  } else {
    for (const int x : {wall_x - 80, wall_x + 80}) add_pierced_wall(plot, x, half_opening, 4);
  }
  add_plants(plot, 44, 40);
}

void build_great_atom(Plot& plot) {
  const int side = plot.side_of_route(0);
  if (plot.route.y_at(0) == plot.route.y_at(chunk_width)) {
    const Point centre{wall_x, jungle_middle - side * 44};
    const Angle phase = plot.random.below(full_turn);
    Group atom{{Shape::circle(from_px(centre), from_px(32)), ObstacleKind::atom}};
    for (const auto& [orbit, electrons] : {std::pair(50, 2), std::pair(106, 4)}) {
      for (int index = 0; index < electrons; ++index) {
        atom.push_back({Shape::circle(from_px(centre), from_px(8)), ObstacleKind::atom,
                        from_px(orbit), phase + index * full_turn / (2 * electrons)});
      }
    }
    // The trail runs between the two shells.
    if (plot.add_if_free(atom)) {
      for (int index = -4; index <= 4; ++index)
        plot.add_mote(centre + Point{index * mote_pitch, side * (76 - index * index / 2)});
    }
  } else {
    add_graze_dare(plot);
    add_moving(plot, ObstacleKind::atom, 2);
  }
  add_plants(plot, 110, standoff_of(plot));
}

void build_boiling(Plot& plot) {
  constexpr int pitch = 50;
  constexpr int radius = 17;
  add_graze_dare(plot);
  for (int column = 0; column < chunk_width / pitch; ++column) {
    const int x = column * pitch + pitch / 2;
    for (int y = jungle_top + 8 + column % 2 * pitch / 2; y < field_height + radius; y += pitch) {
      plot.add_if_free(
          {{Shape::regular(from_px({x, y}), 4, from_px(radius), 0), ObstacleKind::particle, 0,
            normalised((x + y / 2) * full_turn / chunk_width)}},
          standoff_of(plot) / 2);
    }
  }
}

void build_storm(Plot& plot) {
  constexpr int pitch = 16;
  constexpr int radius = 5;
  for (const int side : {-1, 1}) {
    for (int x = pitch / 2; x < chunk_width; x += pitch) {
      const int swing = sine(x * full_turn / (chunk_width / 2), 26);
      // At its furthest, a bead just reaches the corridor's edge.
      const int reach = std::abs(swing) + radius + 2;
      Point at{x, plot.route.y_at(x)};
      while (!plot.route.is_clear_of(at, reach, standoff_of(plot) / 2)) at.y += 2 * side;
      plot.chunk.obstacles.push_back({Shape::circle(from_px(at), from_px(radius)),
                                      ObstacleKind::wave, from_px(swing),
                                      side < 0 ? 0 : 90 * degree});
      plot.reserve(at, reach);
    }
  }
  add_corridor_trail(plot);
  add_plants(plot, 70, 70);
}

void build_collapse(Plot& plot) {
  constexpr int tunnel_chunks = 3;
  plot.chunk.is_chased = true;
  if (const int left = plot.stretch.length - plot.step; left <= tunnel_chunks) {
    add_tunnel(plot, left == tunnel_chunks);
    return;
  }
  if (plot.step % 3 == 2) {
    build_gate(plot);
    return;
  }
  add_corridor_trail(plot);
  add_moving(plot, ObstacleKind::rotor, 3);
  add_plants(plot, 120, standoff_of(plot) + 10);
}

}  // namespace quartet::quantum
