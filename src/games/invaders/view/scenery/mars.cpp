#include <utility>

#include "games/invaders/view/scenery/journey.h"
#include "games/invaders/view/scenery/landforms.h"
#include "gfx/shapes.h"

namespace quartet::invaders::scenery {
namespace {

constexpr Color mars_sky = mix(ink::night[1], ink::red[0], 8);
constexpr Color mars_dust = mix(ink::copper[0], ink::copper[1], 42);

// A flat top, cliffs that step outwards, and a slope of rubble at their foot.
Canvas paint_mesa(int top_width, int height, const Tones& rock, Random& random) {
  const int cliff_height = height * 3 / 5;
  Canvas mesa({top_width + 2 * height, height});
  Rect row{height, 0, top_width, 1};
  for (; row.y < height; ++row.y) {
    const bool ledge = row.y < cliff_height && row.y % 9 == 3;
    if (ledge || row.y >= cliff_height) {
      const int to_left = random.between(1, ledge ? 3 : 2);
      row.x -= to_left;
      row.width += to_left + random.between(1, ledge ? 3 : 2);
    }
    mesa.fill(row, rock.shadow);
    // Buttresses run down the cliff and fan out into the rubble. Each stripe ends a percentage of
    // the way across.
    for (const auto& [percent, color] : {std::pair{70, rock.body},
                                         {58, rock.shadow},
                                         {52, rock.body},
                                         {40, rock.lit},
                                         {33, rock.body},
                                         {24, rock.lit}})
      mesa.fill({row.x, row.y, row.width * percent / 100, 1}, color);
    // The hard cap casts a shadow.
    if (row.y == 4 || row.y == 5) mesa.fill(row, rock.shadow);
  }
  light_edges(mesa, {-1, -1}, rock.rim);
  return mesa;
}

// `count` mesas up to `tallest` px high, on a desert that starts at the row `foot`.
Canvas paint_desert(int foot, int count, int tallest, const Tones& rock, Random& random) {
  Canvas layer = blank_layer();
  draw_ground(layer, foot - 4, foot + 40, 2, {rock.shadow, rock.shadow, rock.body, rock.lit});
  for (int mesa = 0; mesa < count; ++mesa) {
    const int x = spread(layer, mesa, count, random);
    const int width = random.between(tallest / 2, tallest);
    const int height = random.between(tallest * 3 / 5, tallest);
    // A thin butte keeps each mesa company.
    stand(layer, paint_mesa(width / 7, height * 4 / 5, rock, random), {x + width, foot});
    stand(layer, paint_mesa(width, height, rock, random), {x, foot + 2});
  }
  return layer;
}

// The setting sun, and the moon Phobos.
Canvas paint_martian_sky(Random& random) {
  Canvas layer = blank_layer();
  fill_disc(layer, {150, 238}, 34, mix(mars_dust, ink::copper[0], 20));
  fill_disc(layer, {150, 238}, 27, mix(mars_dust, ink::copper[2], 20));
  stand(layer,
        paint_boulder(30, tones_of(mix(mars_sky, ink::copper[0], 18), mars_dust, 70), random),
        {548, 118});
  return layer;
}

}  // namespace

Panorama paint_mars() {
  Random random(3);
  Panorama panorama(mars_sky);
  panorama.add_haze(30, 270, mars_dust);
  panorama.add_landmark(paint_martian_sky(random));

  Canvas high_dust = blank_layer();
  draw_wisps(high_dust, backdrop.strip(170, 76), 6, 260, mix(ink::copper[0], mars_dust, 35));
  panorama.add_layer(high_dust, 24);

  const Color far_rock = mix(ink::copper[0], mars_dust, 30);
  panorama.add_layer(paint_desert(282, 5, 38, tones_of(far_rock, ink::copper[1], 45), random), 14);
  const Color near_rock = mix(ink::night[1], ink::copper[0], 48);
  panorama.add_layer(paint_desert(308, 2, 92, tones_of(near_rock, ink::copper[1], 80), random), 40);

  Canvas low_dust = blank_layer();
  draw_wisps(low_dust, backdrop.strip(316, 18), 5, 190, mix(near_rock, ink::copper[0], 85));
  panorama.add_layer(low_dust, 75);

  Canvas dunes = blank_layer();
  const Color sand = mix(ink::black, ink::copper[0], 30);
  draw_ground(dunes, 334, backdrop.height, 9, tones_of(sand, ink::copper[1], 50));
  panorama.add_layer(dunes, 100);
  return panorama;
}

}  // namespace quartet::invaders::scenery
