#include "games/invaders/view/sky.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "gfx/palette.h"

namespace quartet::invaders {
namespace {

constexpr int sky_count = 9;
constexpr Rect wide_stage{0, 0, 640, 360};

Canvas sky_picture(int level, Ticks travel, int streak = 0, Size size = wide_stage.size()) {
  Canvas canvas(size);
  draw_sky(canvas, canvas.bounds(), level, travel, streak);
  return canvas;
}

// The brightness that the eye sees, from 0 to 255.
constexpr int luma_of(Color color) {
  const auto channel = [&](unsigned shift) {
    return static_cast<int>(color.argb >> shift & 0xFFU);
  };
  return (30 * channel(16) + 59 * channel(8) + 11 * channel(0)) / 100;
}

int percent_changed(const Canvas& before, const Canvas& after) {
  const auto old_pixels = before.pixels();
  const auto new_pixels = after.pixels();
  int changed = 0;
  for (int index = 0; index < wide_stage.size().area(); ++index)
    changed += old_pixels[index] == new_pixels[index] ? 0 : 1;
  return 100 * changed / wide_stage.size().area();
}

TEST(InvadersSky, EachLevelHasItsOwnAndThenTheyRepeat) {
  std::vector<Canvas> skies;
  for (int level = 1; level <= sky_count; ++level) {
    const Canvas sky = sky_picture(level, 0);
    for (const Canvas& earlier : skies) EXPECT_GT(percent_changed(earlier, sky), 50) << level;
    skies.push_back(sky);
  }
  EXPECT_TRUE(sky_picture(sky_count + 1, 0) == skies.front());
}

TEST(InvadersSky, MoreThanTheStarsMove) {
  for (int level = 1; level <= sky_count; ++level)
    EXPECT_GE(percent_changed(sky_picture(level, 0), sky_picture(level, 200)), 5) << level;
}

TEST(InvadersSky, CoversAnyStageHoweverFarItHasTravelled) {
  for (int level = 1; level <= sky_count; ++level) {
    for (const Size size : {wide_stage.size(), Size{1600, 450}, Size{320, 900}})
      EXPECT_EQ(std::ranges::count(sky_picture(level, max_run_ticks, 15, size).pixels(), Color{}),
                0)
          << level;
  }
}

TEST(InvadersSky, StaysDarkBehindTheAliens) {
  constexpr Rect swarm_rows = wide_stage.strip(45, 175);
  constexpr int bright = luma_of(ink::steel[0]);
  for (int level = 1; level <= sky_count; ++level) {
    const Canvas sky = sky_picture(level, 500);
    int total = 0;
    int bright_pixels = 0;
    for (int y = swarm_rows.y; y < swarm_rows.bottom(); ++y) {
      for (int x = 0; x < wide_stage.width; ++x) {
        const int luma = luma_of(sky.at({x, y}));
        total += luma;
        bright_pixels += luma > bright ? 1 : 0;
      }
    }
    EXPECT_LT(total / swarm_rows.size().area(), luma_of(ink::night[2])) << level;
    EXPECT_LT(bright_pixels, 30) << level;  // Enough for the nearest stars.
  }
}

TEST(InvadersSky, TheHorizonIsGroundUnderClearSky) {
  const Canvas& planet = horizon();
  ASSERT_EQ(planet.size().width, wide_stage.width);
  EXPECT_TRUE(planet.at({wide_stage.width / 2, 0}).is_clear());
  EXPECT_FALSE(planet.at({wide_stage.width / 2, planet.size().height - 1}).is_clear());
}

}  // namespace
}  // namespace quartet::invaders
