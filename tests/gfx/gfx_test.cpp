#include "gfx/fireballs.h"
#include "gfx/packed_picture.h"
#include "gfx/ripples.h"
#include "gfx/sprites.h"
#include "gfx/viewport.h"
#include "support/checks.h"

namespace quartet {
namespace {

TEST(Effects, MoveBetweenTicksFromTheirLastPictureToTheirNext) {
  const auto expect_smooth = [](auto effect) {
    const auto picture = [&](float progress) {
      Canvas canvas({200, 200});
      effect.draw(canvas, {100, 100}, progress);
      return canvas;
    };
    effect.tick();
    const Canvas last = picture(1);
    effect.tick();
    EXPECT_TRUE(picture(0) == last);
    EXPECT_FALSE(picture(0.5F) == last);
    EXPECT_FALSE(picture(0.5F) == picture(1));
  };
  Ripples ripples;
  ripples.emit({}, 70, 20, ink::white);
  expect_smooth(ripples);
  Fireballs fireballs;
  fireballs.emit({}, 80);
  expect_smooth(fireballs);
}

TEST(Viewport, ScalesByAWholeNumberAndGrowsTheCanvasToCoverTheWindow) {
  EXPECT_EQ(Viewport::covering({1920, 1080}, {640, 360}),
            (Viewport{{640, 360}, {0, 0, 1920, 1080}}));
  EXPECT_EQ(Viewport::covering({1365, 768}, {640, 360}),
            (Viewport{{683, 384}, {0, 0, 1366, 768}, {1365, 768}}));
}

TEST(Viewport, ScalesByAFractionWhereAWholeNumberWouldMakeThePictureMuchSmaller) {
  EXPECT_EQ(Viewport::covering({1024, 768}, {640, 360}), (Viewport{{640, 480}, {0, 0, 1024, 768}}));
}

TEST(Viewport, PutsThePointerOnThePixelUnderIt) {
  const Viewport viewport = Viewport::covering({1365, 768}, {640, 360});
  EXPECT_EQ(viewport.to_canvas({1, 1}), (Point{0, 0}));
  EXPECT_EQ(viewport.to_canvas({1364, 767}), (Point{682, 383}));
  EXPECT_LT(viewport.to_canvas({-1, 24}).x, 0);
}

TEST(Sprites, HaveTheirFramesSideBySideAndDotsForClear) {
  const SpriteSheet sheet = must(SpriteSheet::parse({"sheet", "sprite dot\n8. .0\n"}));
  Canvas canvas({2, 1});
  canvas.fill(canvas.bounds(), ink::red[0]);
  canvas.draw(sheet["dot"][0], {});
  EXPECT_THAT(canvas.pixels(), ElementsAre(ink::white, ink::red[0]));
  canvas.draw(sheet["dot"][1], {-1, 0});
  EXPECT_THAT(canvas.pixels(), ElementsAre(ink::black, ink::red[0]));
}

TEST(Sprites, WithAMistakeAreRefusedWithItsPlace) {
  EXPECT_EQ(error_of(SpriteSheet::parse({"sheet", "sprite a\n88\n8\n"})),
            "sheet:3:1: a ragged row");
  EXPECT_EQ(error_of(SpriteSheet::parse({"sheet", "sprite a\n8?\n"})),
            "sheet:2:2: not a letter of the palette");
}

TEST(Canvas, IsDrawnOnOnlyInsideItsClip) {
  Canvas canvas({3, 1});
  {
    const Canvas::Clip clip(canvas, {1, 0, 1, 1});
    canvas.fill({-9, -9, 99, 99}, ink::white);
  }
  canvas.plot({2, 0}, ink::black);
  EXPECT_THAT(canvas.pixels(), ElementsAre(Color{}, ink::white, ink::black));
}

TEST(SpriteSheet, RefusesASecondSpriteOfOneName) {
  EXPECT_THAT(error_of(SpriteSheet::parse({"art", "sprite a\n8\nsprite a\n8\n"})),
              HasSubstr("a second sprite"));
}

TEST(PackedPicture, DrawsAsItsCanvasDoesWhateverTheColoursHolesAndClip) {
  for_any_seed([](Random& random) {
    const int colors = random.chance(50) ? 3 : 1000;
    const int opaque_percent = std::array{0, 1, 90, 100}[random.below(4)];
    Canvas picture(Size{random.between(1, 60), 30});
    for (int index = 0; index < picture.size().area(); ++index) {
      if (random.chance(opaque_percent))
        picture.plot({index / 30, index % 30}, ink::ramp(random.below(colors))[0]);
    }
    const Point corner{random.between(-9, 9), random.between(-9, 9)};
    const Rect seen{random.below(9), random.below(9), random.below(50), 30};
    Canvas plain(Size{50, 30});
    plain.fill(plain.bounds(), ink::pink[1]);
    Canvas unpacked = plain;
    const Canvas::Clip plain_clip(plain, seen);
    const Canvas::Clip unpacked_clip(unpacked, seen);
    plain.draw(picture, corner);
    PackedPicture(picture).draw(unpacked, corner);
    RC_ASSERT(plain == unpacked);
  });
}

}  // namespace
}  // namespace quartet
