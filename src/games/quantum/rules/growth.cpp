#include "games/quantum/rules/growth.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace quartet::quantum {
namespace {

// Where a plant starts, and its limits.
struct Sprout {
  Point root;
  Angle angle = 0;
  int height = 0;
  int standoff = 0;
};

Shape disc(Point centre, int radius) { return Shape::circle(from_px(centre), from_px(radius)); }

Shape rod(Point from, Angle angle, int length, int width) {
  return Shape::rectangle(from_px(from) + towards(angle, from_px(length) / 2),
                          Size{length, width} * subpixels, angle);
}

// A fan of prisms, with the tallest in front.
void grow_crystals(Plot& plot, const Sprout& sprout) {
  const Angle lean = plot.random.between(-12, 12) * degree;
  for (const int rank : {-2, 2, -1, 1, 0}) {
    const int width = plot.random.between(20, 28) - 4 * std::abs(rank);
    const Angle angle = sprout.angle + lean + rank * plot.random.between(19, 27) * degree;
    const Point root = sprout.root - towards(sprout.angle, 10);
    const int most = sprout.height * plot.random.between(85, 100) / (100 + 45 * std::abs(rank));
    const int length = plot.free_length(root, angle, width / 2 + 1, sprout.standoff, most);
    if (length >= width) plot.add(spire(root, angle, length + width / 2, width), rank % 2 != 0);
  }
}

// A zigzag chain of atoms on bonds, with a small atom budding from each bend.
void grow_vine(Plot& plot, const Sprout& sprout) {
  constexpr int bond = 27;
  std::vector<Shape> atoms;
  const auto try_atom = [&](Point from, Angle angle, int length, int radius) {
    const Point at = from + towards(angle, length);
    if (!plot.is_free(at, radius + 1, sprout.standoff)) return false;
    plot.add(rod(from, angle, length, 5), /*is_trim=*/true);
    atoms.push_back(disc(at, radius));
    return true;
  };
  if (!plot.is_free(sprout.root, 18, sprout.standoff)) return;
  atoms.push_back(disc(sprout.root, 17));
  Point at = sprout.root;
  Angle course = sprout.angle + plot.random.between(-20, 20) * degree;
  int bend = plot.random.sign();
  for (int link = 0; link * bond < sprout.height; ++link, bend = -bend) {
    const Angle angle = course + bend * 28 * degree;
    if (!try_atom(at, angle, link == 0 ? bond + 6 : bond, link % 2 == 0 ? 11 : 9)) break;
    at = at + towards(angle, link == 0 ? bond + 6 : bond);
    if (plot.random.chance(70)) try_atom(at, course + bend * 90 * degree, 21, 6);
    course += plot.random.between(-14, 14) * degree;
  }
  for (const Shape& atom : atoms) plot.add(atom);
}

// A heap of bubbles, each smaller one clinging to an earlier one.
void grow_foam(Plot& plot, const Sprout& sprout) {
  const int first_radius = plot.random.between(24, 32);
  if (!plot.is_free(sprout.root, first_radius + 1, sprout.standoff)) return;
  std::vector<Shape> bubbles{disc(sprout.root, first_radius)};
  for (int attempt = 0; attempt < sprout.height / 8; ++attempt) {
    const int count = static_cast<int>(bubbles.size());
    const Shape parent = bubbles[std::max(plot.random.below(count), plot.random.below(count))];
    const int radius = std::max(7, to_px(parent.radius) * plot.random.between(55, 98) / 100);
    const Point at =
        to_px(parent.centre) + towards(sprout.angle + plot.random.between(-75, 75) * degree,
                                       to_px(parent.radius) + radius - 3);
    const auto is_crowded_by = [&](const Shape& other) {
      return within(from_px(at), other.centre, other.radius + from_px(radius - 6));
    };
    if (within(at, sprout.root, sprout.height) && std::ranges::none_of(bubbles, is_crowded_by) &&
        plot.is_free(at, radius + 1, sprout.standoff))
      bubbles.push_back(disc(at, radius));
  }
  for (const Shape& bubble : bubbles) plot.add(bubble, bubble.radius < from_px(12));
}

Shape lobe(Point nucleus, Angle angle, int length) {
  const auto corner = [&](int along, int aside) {
    return Point{from_px(length) * along / 100, from_px(length) * aside / 100};
  };
  const std::array corners{corner(-50, 0), corner(15, -30), corner(50, -15), corner(50, 15),
                           corner(15, 30)};
  return Shape::polygon(from_px(nucleus) + towards(angle, from_px(length) / 2), corners, angle);
}

// A flower on a stalk with leaves. Its lobes alternate in colour, as an orbital's do in sign.
void grow_orbital(Plot& plot, const Sprout& sprout) {
  const int reach = plot.random.between(24, 36);
  const Angle angle = sprout.angle + plot.random.between(-18, 18) * degree;
  const int stalk =
      plot.free_length(sprout.root, angle, reach + 2, sprout.standoff, sprout.height - reach);
  const Point nucleus = sprout.root + towards(angle, stalk);
  if (!plot.is_free(nucleus, reach + 2, sprout.standoff)) return;
  if (stalk > 0) plot.add(rod(sprout.root, angle, stalk, 6), /*is_trim=*/true);
  for (int along = 0, side = 1; along < stalk - reach - 12; along += 20, side = -side)
    plot.add(lobe(sprout.root + towards(angle, along), angle + side * 50 * degree, reach - 2));
  const int lobes = plot.random.chance(60) ? 4 : 6;
  for (int index = 0; index < lobes; ++index)
    plot.add(lobe(nucleus, angle + (2 * index + 1) * full_turn / (2 * lobes), reach),
             index % 2 == 0);
  plot.add(disc(nucleus, 6));
}

// A tapering stack of magnets and coils, with a ball on top.
void grow_magnet(Plot& plot, const Sprout& sprout) {
  int width = plot.random.between(44, 60);
  int along = 0;
  for (bool is_coil = false; along < sprout.height && width > 14; is_coil = !is_coil) {
    const int length = is_coil ? plot.random.between(18, 28) : 12;
    const int own_width = is_coil ? width - 14 : width;
    const Shape block =
        rod(sprout.root + towards(sprout.angle, along), sprout.angle, length, own_width);
    if (!plot.is_free(to_px(block.centre), to_px(block.radius) + 1, sprout.standoff)) break;
    plot.add(block, is_coil);
    along += length;
    width -= 4;
  }
  const Point ball = sprout.root + towards(sprout.angle, along + 8);
  if (along > 0 && plot.is_free(ball, 11, sprout.standoff)) plot.add(disc(ball, 10));
}

}  // namespace

Shape spire(Point root, Angle angle, int length, int width) {
  const int x = from_px(length) / 2;
  const int y = from_px(width) / 2;
  const int shoulder = std::max(subpixels - x, x - 3 * y / 2);
  const std::array<Point, 5> corners{{{-x, -y}, {shoulder, -y}, {x, 0}, {shoulder, y}, {-x, y}}};
  return Shape::polygon(from_px(root) + towards(angle, x), corners, angle);
}

void grow_plant(Plot& plot, int x, int side, int height, int standoff) {
  constexpr std::array growers{grow_crystals, grow_vine, grow_foam, grow_orbital, grow_magnet};
  growers[plot.style](plot, {{x, Plot::edge(side)}, inwards_from(side), height, standoff});
}

}  // namespace quartet::quantum
