#include <array>

#include "games/invaders/view/scenery/journey.h"
#include "games/invaders/view/scenery/landforms.h"
#include "gfx/shapes.h"

namespace quartet::invaders::scenery {
namespace {

constexpr Color jupiter_sky = mix(ink::black, ink::night[1], 55);
constexpr Color jupiter_night = mix(jupiter_sky, ink::copper[0], 14);
constexpr Color cream_cloud = mix(ink::night[1], mix(ink::copper[3], ink::copper[4], 60), 29);
constexpr Color tan_cloud = mix(ink::night[1], ink::copper[3], 23);
constexpr Color rust_cloud = mix(ink::copper[0], ink::copper[1], 22);
constexpr Color brown_cloud = mix(ink::copper[0], ink::night[2], 22);

// The Great Red Spot: a spiral in a pale collar. `east` and `south` are 1 at its edge.
Color storm_at(double east, double south) {
  const double reach = length_of(east, south);
  if (reach > 0.86) return cream_cloud;
  const bool in_arm = std::sin(2 * std::atan2(south, east) + 11 * reach) > 0.35;
  return mix(ink::red[0], ink::copper[1], in_arm && reach > 0.15 ? 8 : 42);
}

Color jovian_cloud_at(BallPoint ball) {
  // From the north pole to the south, in equal steps.
  static constexpr std::array belts{
      brown_cloud, tan_cloud,   brown_cloud, tan_cloud,   cream_cloud, tan_cloud,   rust_cloud,
      cream_cloud, cream_cloud, tan_cloud,   rust_cloud,  brown_cloud, rust_cloud,  cream_cloud,
      tan_cloud,   cream_cloud, cream_cloud, rust_cloud,  brown_cloud, rust_cloud,  tan_cloud,
      cream_cloud, tan_cloud,   rust_cloud,  cream_cloud, tan_cloud,   brown_cloud, tan_cloud};
  // The planet leans, and its north pole tips towards the viewer, which curves the belts.
  double south = ball.down + 0.16 * ball.across - 0.14 * ball.depth;
  const double east = (ball.across - 0.16 * ball.down) / (0.6 + 0.4 * ball.depth);

  const double below_storm = south - 0.27;
  const double storm_east = (east + 0.42) / 0.26;
  const double storm_south = below_storm / 0.125;
  const double from_storm = length_of(storm_east, storm_south);
  if (from_storm < 1) return storm_at(storm_east, storm_south);
  // The belts part around the storm, and their edges ripple in the wind.
  south -= below_storm / (from_storm * from_storm * from_storm);
  const double gust = std::sin(17 * east + 23 * south);
  south += 0.011 * gust + 0.006 * std::sin(41 * east - 60 * south + 2 * gust);
  const int count = static_cast<int>(belts.size());
  return belts[std::clamp(static_cast<int>((south + 1) / 2 * count), 0, count - 1)];
}

Canvas paint_gas_giant() {
  constexpr Point centre{250, 250};
  constexpr int radius = 236;
  Canvas layer({2 * centre.x, 2 * centre.y});
  fill_disc(layer, centre - Point{6, 2}, radius + 2, mix(jupiter_sky, ink::copper[0], 30));
  fill_disc(layer, centre - Point{2, 1}, radius, mix(cream_cloud, ink::copper[2], 20));
  draw_ball(layer, centre, radius, jupiter_night, jovian_cloud_at);
  return layer;
}

// Io, blotched with sulphur.
Canvas paint_io() {
  Canvas layer = blank_layer(690);
  draw_ball(layer, {110, 150}, 30, jupiter_night, [](BallPoint ball) {
    const bool blotch = terrain_at(ball, {40, 32}, 4) > 0.56;
    return mix(ink::night[2], blotch ? ink::copper[1] : ink::yellow[0], 32);
  });
  return layer;
}

// Europa, whose ice is streaked with long stains.
Canvas paint_europa() {
  Canvas layer = blank_layer(780);
  draw_ball(layer, {190, 306}, 74, mix(jupiter_sky, ink::blue[0], 22), [](BallPoint ball) {
    constexpr Color ice = mix(ink::night[3], ink::blue[3], 7);
    const BallPoint tilted{0.8 * ball.across - 0.6 * ball.down, 0.6 * ball.across + 0.8 * ball.down,
                           ball.depth};
    return terrain_at(tilted, {160, 16}, 6) > 0.6 ? mix(ice, ink::night[2], 60) : ice;
  });
  return layer;
}

}  // namespace

Panorama paint_jupiter() {
  Panorama panorama(jupiter_sky);
  panorama.add_landmark(paint_gas_giant(), {200, -60});
  panorama.add_layer(paint_io(), 18);
  panorama.add_layer(paint_europa(), 40);
  // Jupiter has a faint ring of dust, which passes under the fighter.
  Canvas dust = blank_layer();
  draw_wisps(dust, backdrop.strip(338, 28), 12, 260, mix(ink::night[1], ink::copper[0], 36));
  panorama.add_layer(dust, 100);
  return panorama;
}

}  // namespace quartet::invaders::scenery
