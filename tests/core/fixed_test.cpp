#include <cmath>
#include <numbers>

#include "core/fixed.h"
#include "support/checks.h"

namespace quartet {
namespace {

TEST(FixedPoint, SineIsTheNearestWholeNumberAllRound) {
  for (Angle angle = -full_turn; angle <= full_turn; angle += 7) {
    ASSERT_NEAR(sine(angle, 100'000), 100'000 * std::sin(angle * std::numbers::pi / 18'000), 0.501)
        << angle;
  }
}

TEST(FixedPoint, AngleOfAVectorUndoesTowards) {
  for (Angle angle = 0; angle < full_turn; angle += 250)
    ASSERT_NEAR(angle_of(towards(angle, 1'000'000)), angle, 1);
}

TEST(FixedPoint, PixelsRoundDownOnBothSidesOfZero) {
  EXPECT_EQ(to_px(Point{255, -1}), (Point{0, -1}));
}

}  // namespace
}  // namespace quartet
