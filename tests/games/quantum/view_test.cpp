#include "games/quantum/view/view.h"

#include <algorithm>

#include "games/quantum/flights.h"
#include "games/quantum/rules/daring.h"
#include "games/quantum/view/obstacles.h"
#include "games/quantum/view/race_layout.h"
#include "run/simulation_of.h"
#include "support/checks.h"

namespace quartet::quantum {
namespace {

TEST(QuantumField, TurnsTheWorldSoThatTheCourseRunsUpTheScreen) {
  const Field field{{3, 2, 5, 7}, true};
  const auto color_of = [](Point at) {
    return Color{ink::black.argb + static_cast<std::uint32_t>(at.x * 256 + at.y)};
  };
  Canvas canvas({10, 10});
  field.draw(canvas, [&](Canvas& world) {
    for (int index = 0; index < 35; ++index)
      world.plot({index % 7, index / 7}, color_of({index % 7, index / 7}));
  });
  for (int index = 0; index < 35; ++index)
    EXPECT_EQ(canvas.at(field.on_stage({index % 7, index / 7})), color_of({index % 7, index / 7}));
  EXPECT_EQ(field.on_stage({6, 0}), field.place.corner());
  EXPECT_EQ(std::ranges::count(canvas.pixels(), Color{}), 100 - 35);
}

TEST(QuantumCamera, ShowsAsMuchAheadInAShortFieldAsInTheUsualOneAndKeepsTheShipInView) {
  for (int length = least_field_length; length < 1700; length += 7) {
    const Field field{{0, 0, field_height, length}, true};
    const auto ship_at = [&](int lead) {
      const Pose pose{{from_px(5000), from_px(100)}, {from_px(lead), 0}};
      return Camera::following(pose, field, 0).in_window(pose.ship).x;
    };
    const int farthest = cruising_lead + most_burst / 4 + position_spreads.back();
    for (int lead = 0; lead <= farthest; ++lead)
      ASSERT_GE(length - ship_at(lead), usual_field_length / 2 + lead) << length;
    EXPECT_GE(ship_at(-farthest), usual_field_length / 2 + farthest) << length;
    EXPECT_GT(ship_at(farthest), ship_reach);
  }
}

// A race with its view, as the play screen drives them.
class QuantumView : public testing::Test {
 protected:
  void fly(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      simulation->step(code_of(Input{.pointing = true}, simulation->version()));
      view.react(*simulation, mixer);
      view.tick();
    }
  }
  Canvas picture(Size size, float progress, EffectOptions options = {}) const {
    Canvas canvas(size);
    view.draw({.canvas = canvas, .tr = tr, .effect_options = options}, canvas.bounds(), *simulation,
              progress);
    return canvas;
  }

  const Translator tr{languages.front()};
  SimulationPtr simulation = start<Rules>({1});
  View view;
  Mixer mixer;
};

TEST_F(QuantumView, MovesWithinATickButNotAfterACut) {
  fly(100);
  for (const Size size : {least_race_size.wide, least_race_size.upright}) {
    EXPECT_FALSE(picture(size, 0.2F) == picture(size, 0.6F));
    EXPECT_FALSE(picture(size, 0.6F) == picture(size, 1));
  }
  view.cut_to(*simulation);
  EXPECT_TRUE(picture(least_race_size.wide, 0.2F) == picture(least_race_size.wide, 1));
}

TEST(QuantumPoses, RunFromTheLastTickToThePresentOneExceptAcrossAJump) {
  constexpr std::int64_t far = std::int64_t{1} << 50;
  const Ship last{far, from_px(100), 358 * degree};
  Ship now{far + from_px(4), from_px(102), 2 * degree};
  EXPECT_EQ(between(last, now, 0.5F), (Ship{far + from_px(2), from_px(101), 0}));
  EXPECT_EQ(between(last, now, 1), now);
  now.y += from_px(60);
  EXPECT_EQ(between(last, now, 0.5F), now);
}

TEST(QuantumObstacles, MoveWithinATick) {
  const std::array bead{
      Obstacle{Shape::circle(from_px({50, 50}), from_px(9)), ObstacleKind::wave, from_px(40)}};
  const auto picture = [&](Angle lag) {
    Canvas canvas({100, 100});
    draw_obstacles(canvas, {}, bead, 0, sector_style(0), {}, lag);
    return canvas;
  };
  EXPECT_FALSE(picture(0) == picture(degree / 2));
}

TEST_F(QuantumView, PaintsEveryPixelAtEveryShapeEvenWhileItShakes) {
  while (as<Rules>(*simulation).state().lives == starting_lives) fly(1);
  for (const Size size : {Size{640, 360}, {640, 480}, {1600, 450}, {360, 576}, {445, 900}})
    EXPECT_EQ(std::ranges::count(picture(size, 1, {.shake = true}).pixels(), Color{}), 0);
}

TEST_F(QuantumView, DimsTheBackdropInHighContrast) {
  constexpr Point sky{400, 200};
  EXPECT_LT(picture(least_race_size.wide, 1, {.high_contrast = true}).at(sky).argb,
            picture(least_race_size.wide, 1).at(sky).argb);
}

TEST(QuantumObstacles, GetAWhiteRimInHighContrastAndGrowNoLarger) {
  for (const ObstacleKind kind : {ObstacleKind::plain, ObstacleKind::rotor}) {
    const std::array ball{Obstacle{Shape::circle(from_px({30, 30}), from_px(20)), kind}};
    Canvas usual({60, 60});
    Canvas marked({60, 60});
    draw_obstacles(usual, {}, ball, 0, sector_style(0));
    draw_obstacles(marked, {}, ball, 0, sector_style(0), {.high_contrast = true});
    for (const Point rim : {Point{10, 30}, {49, 30}, {30, 10}, {30, 49}})
      EXPECT_EQ(marked.at(rim), ink::white);
    EXPECT_EQ(std::ranges::count(marked.pixels(), Color{}),
              std::ranges::count(usual.pixels(), Color{}));
  }
}

}  // namespace
}  // namespace quartet::quantum
