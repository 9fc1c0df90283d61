#include <array>

#include "games/invaders/view/scenery/journey.h"
#include "games/invaders/view/scenery/landforms.h"
#include "gfx/shapes.h"
#include "gfx/space.h"

namespace quartet::invaders::scenery {
namespace {

constexpr int earth_radius = 1300;
constexpr Color orbit_sky = mix(ink::black, ink::blue[0], 22);
constexpr Color night_sea = mix(ink::black, ink::blue[0], 80);

// How far `at` is above the ground, in px, when the top of the globe is on the row `top`.
double altitude_of(Point at, int top) {
  return length_of(at.x - backdrop.centre().x, top + earth_radius - at.y) - earth_radius;
}

// The air at `altitude`, or clear where the ground shows through. It is thickest towards the dawn,
// on the left.
Color air_at(Point at, double altitude) {
  struct Shell {
    double top;  // In px of altitude.
    Color color;
  };
  static constexpr std::array<Shell, 9> shells{{{-9, Color{}},
                                                {-5, mix(night_sea, ink::blue[1], 35)},
                                                {-1.5, mix(night_sea, ink::blue[1], 75)},
                                                {0.5, mix(ink::blue[1], ink::blue[3], 30)},
                                                {3, ink::blue[1]},
                                                {7, mix(ink::blue[0], ink::blue[1], 40)},
                                                {14, ink::blue[0]},
                                                {26, mix(orbit_sky, ink::blue[0], 55)},
                                                {44, mix(orbit_sky, ink::blue[0], 22)}}};
  const double thickness = 1.5 - 0.9 * std::clamp(at.x, 0, backdrop.width) / backdrop.width;
  for (const Shell& shell : shells)
    if (altitude < shell.top * thickness) return shell.color;
  return orbit_sky;
}

// A knot of lights, flattened by the angle of view. They are dim, so as not to look like shots.
void draw_city(Canvas& map, Point centre, Color land, Random& random) {
  for (int light = 0; light < 46; ++light) {
    const int reach = 2 + light / 2;
    const Point at =
        centre + Point{random.between(-reach, reach), random.between(-reach, reach) / 4};
    if (map.bounds().contains(at) && map.at(at) == land)
      map.plot(at, mix(land, ink::copper[3], light < 12 ? 62 : 32));
  }
}

// The night side between two rows, as a flat map. The air hides its corners.
Canvas paint_continents(int top, int bottom) {
  constexpr Color land = mix(ink::green[0], ink::green[1], 40);
  constexpr Color shallows = mix(night_sea, ink::blue[1], 20);
  const Rect area = backdrop.strip(top, bottom - top);
  Canvas map({backdrop.width, bottom});
  paint_each(map, area, [&](Point at) {
    // Rows near the horizon are far away, so each of them covers more ground.
    const int distance = whole(26 * std::sqrt(at.y - top));
    const double height = clouds_at({at.x, distance}, {128, 72}, backdrop.width, 3);
    if (height > 0.51) return land;
    return height > 0.47 ? shallows : night_sea;
  });
  Random random(4);
  constexpr int cities = 44;
  for (int city = 0; city < cities; ++city) {
    const Point place{spread(map, city, cities, random), top + random.below(area.height)};
    if (map.at(place) == land) draw_city(map, place, land, random);
  }
  return map;
}

Canvas paint_clouds(int top) {
  Canvas clouds = blank_layer();
  draw_wisps(clouds, backdrop.strip(top + 16, 90), 11, 150, mix(night_sea, ink::steel[1], 20));
  return clouds;
}

// The air hides all of the map that is off the globe, so it is as wide as the widest stage.
void add_air(Panorama& panorama, int top) {
  constexpr int width = 2048;
  constexpr int depth = 70;  // px above the top of the globe.
  const Point corner{backdrop.centre().x - width / 2, top - depth};
  Canvas air({width, backdrop.height - corner.y});
  paint_each(air, air.bounds(), [&](Point in_air) {
    // Open sky is left clear for the stars, except where it must hide the corners of the map.
    const Point at = corner + in_air;
    const Color color = air_at(at, altitude_of(at, top));
    return color == orbit_sky && at.y < top ? Color{} : color;
  });
  panorama.add_landmark(air, corner);
}

void add_earth(Panorama& panorama, int top) {
  panorama.add_layer(paint_continents(top, backdrop.height), 30);
  panorama.add_layer(paint_clouds(top), 50);
  add_air(panorama, top);
}

// A wing of solar cells. It leans, as the station is seen from one side.
void draw_solar_wing(Canvas& station, Point corner, const Tones& metal) {
  constexpr Size wing{15, 40};
  constexpr Tones cells = tones_of(mix(orbit_sky, ink::blue[0], 60), ink::blue[1], 70);
  for (int y = 0; y < wing.height; ++y) {
    const Rect row{corner.x - y / 3, corner.y + y, wing.width, 1};
    station.fill(row, metal.body);
    if (y % 5 != 4) station.fill(row.inset(1, 0), y < wing.height / 2 ? cells.lit : cells.body);
    station.plot(row.centre(), metal.shadow);
  }
}

// A cylinder that lies on its side.
void draw_module(Canvas& station, Rect area, const Tones& metal) {
  fill_rounded(station, area, metal.shadow, 2);
  fill_rounded(station, area.strip(0, area.height - 3), metal.body, 2);
  station.fill(area.strip(1, 3).inset(1, 0), metal.lit);
  station.fill(area.strip(0, 1).inset(2, 0), metal.rim);
  for (int x = area.x + 5; x < area.right() - 3; x += 9)
    station.fill({x, area.y + 1, 1, area.height - 2}, metal.shadow);
}

Canvas paint_station() {
  constexpr Tones metal = tones_of(ink::night[1], ink::steel[0], 80);
  constexpr Rect truss{16, 43, 204, 6};
  Canvas station({240, 92});
  for (const int x : {34, 56, 182, 204}) {
    draw_solar_wing(station, {x, 2}, metal);
    draw_solar_wing(station, {x - 16, truss.bottom() + 1}, metal);
  }
  for (int x = truss.x; x < truss.right(); x += 6) {
    draw_line(station, {x, truss.y}, {x + 3, truss.bottom() - 1}, metal.body);
    draw_line(station, {x + 6, truss.y}, {x + 3, truss.bottom() - 1}, metal.body);
  }
  station.fill(truss.strip(0, 1), metal.rim);
  station.fill(truss.strip(truss.height - 1, 1), metal.lit);
  // The mast, and the modules that hang on it.
  station.fill({118, 8, 1, 14}, metal.lit);
  station.fill({114, 22, 9, 44}, metal.body);
  station.fill({114, 22, 2, 44}, metal.lit);
  for (const Rect area :
       {Rect{104, 20, 30, 10}, {88, 38, 62, 15}, {96, 60, 40, 11}, {136, 62, 16, 7}})
    draw_module(station, area, metal);
  return station;
}

// The next stop, seen from home.
Canvas paint_far_moon(Point centre) {
  Canvas layer = blank_layer();
  draw_ball(layer, centre, 28, mix(orbit_sky, ink::night[2], 45), [](BallPoint ball) {
    return terrain_at(ball, {128, 96}, 2) > 0.5 ? mix(ink::night[2], ink::night[3], 60)
                                                : mix(ink::night[3], ink::steel[0], 40);
  });
  return layer;
}

}  // namespace

Panorama paint_earth_orbit() {
  Panorama panorama(orbit_sky);
  panorama.add_landmark(paint_far_moon({566, 74}));
  add_earth(panorama, 268);
  Canvas orbit = blank_layer(760);
  stand(orbit, paint_station(), {470, 256});
  panorama.add_layer(orbit, 16);
  return panorama;
}

Panorama paint_high_orbit() {
  Panorama panorama(orbit_sky);
  panorama.add_landmark(paint_far_moon({590, 84}));
  add_earth(panorama, 300);
  return panorama;
}

Canvas paint_earth_horizon() {
  constexpr int top = 18;
  constexpr int air_shown = 14;  // In px of altitude.
  Canvas globe({backdrop.width, 46});
  const Canvas continents = paint_continents(top, globe.size().height);
  paint_each(globe, globe.bounds(), [&](Point at) {
    const double altitude = altitude_of(at, top);
    if (altitude > air_shown) return Color{};
    const Color air = air_at(at, altitude);
    return air.is_clear() ? continents.at(at) : air;
  });
  return globe;
}

}  // namespace quartet::invaders::scenery
