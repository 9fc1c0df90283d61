#include "games/quantum/view/materials.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "gfx/shapes.h"

namespace quartet::quantum {
namespace {

// A pixel of a shape, as its shading sees it.
struct Spot {
  Point offset;  // From the shape's centre, so that the dither moves with the shape.
  float depth = 0;
  float height = 0;  // From 0 at the edge of a circle to 1 at its centre.
  float light = 0;   // From -1 to 1: how squarely the nearest edge faces the light.
};

using Shades = std::span<const Color, 5>;

// Each facet is flat, and fades a little towards the gem's heart.
Color shade_gem(Shades shades, const Spot& spot) {
  const float fade = std::min(spot.depth, 14.0F) / 70;
  return shade_at(spot.offset, shades.first(4), 0.62F + 0.42F * spot.light - fade);
}

Color shade_ball(Shades shades, const Spot& spot) {
  const float slope = 1 - spot.height;
  const float lit = 0.72F * slope * spot.light + 0.69F * std::sqrt(1 - slope * slope);
  return lit > 0.975F ? shades[4]
                      : shade_at(spot.offset, shades.first(4), 0.16F + 0.8F * lit * std::abs(lit));
}

Color shade_bubble(Shades shades, const Spot& spot) {
  const bool is_reflection = spot.height > 0.24F && spot.height < 0.4F;
  if (is_reflection && spot.light > 0.86F) return shades[4];
  if (is_reflection && spot.light < -0.75F) return shades[2];
  return shade_at(spot.offset, shades.first(4),
                  0.1F + 1.5F / (1 + spot.depth / 1.5F) + 0.08F * spot.light * (1 - spot.height));
}

Color shade_coil(Shades shades, const Spot& spot, int radius) {
  const float across =
      static_cast<float>(std::abs(spot.offset.x + radius / 4)) / static_cast<float>(radius);
  const bool is_groove = (spot.offset.y & 3) == 0;
  return shade_at(spot.offset, shades, (is_groove ? 0.25F : 0.85F) - 0.7F * across);
}

}  // namespace

void draw_solid(Canvas& canvas, const Shape& shape, const Material& material, bool high_contrast) {
  const Point centre = to_px(shape.centre);
  const int radius = to_px(shape.radius) + 1;
  const bool is_round = shape.corner_count == 0;
  fill_shape(canvas, Outline(shape), [&](ShapePixel pixel) {
    const auto [at, depth, light] = pixel;
    // A black line sets the rim off from a pale obstacle too.
    if (high_contrast && depth < 3) return depth < 2 ? ink::white : ink::black;
    const Spot spot{at - centre, depth, std::min(1.0F, depth / static_cast<float>(radius)), light};
    // The rim is bright all round, because the backdrop is dark.
    if (depth < 1) return material.shades[spot.light > 0.3F ? 4 : 2];
    if (is_round)
      return (material.finish == Finish::glassy ? shade_bubble : shade_ball)(material.shades, spot);
    return material.finish == Finish::wound ? shade_coil(material.shades, spot, radius)
                                            : shade_gem(material.shades, spot);
  });
}

}  // namespace quartet::quantum
