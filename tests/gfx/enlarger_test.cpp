#include <algorithm>
#include <vector>

#include "gfx/enlarger.h"
#include "support/checks.h"

namespace quartet {
namespace {

void scribble(Canvas& canvas, Random& random) {
  const Point corner{random.below(canvas.size().width), random.below(canvas.size().height)};
  canvas.fill(Rect::at(corner, {random.between(1, 30), random.between(1, 9)}),
              ink::green[random.below(6)]);
}

TEST(Enlarger, RedrawingOnlyTheChangesGivesTheSamePictureAsRedrawingAll) {
  for_any_seed([](Random& random) {
    const Size window = random.chance(30) ? Size{random.between(108, 111), random.between(100, 103)}
                                          : Size{random.between(30, 200), random.between(30, 200)};
    const Viewport viewport = Viewport::covering(window, {54, 50});
    Canvas canvas(viewport.canvas);
    canvas.fill(canvas.bounds(), ink::black);
    std::vector<Color> patched(window.area());
    Enlarger enlarger(viewport);
    for (int frame = 0; frame < 6; ++frame) {
      scribble(canvas, random);
      enlarger.update(canvas, patched, window.width);
    }
    RC_ASSERT(enlarger.update(canvas, patched, window.width).empty());
    std::vector<Color> whole(window.area());
    Enlarger(viewport).update(canvas, whole, window.width);
    RC_ASSERT(patched == whole);
  });
}

TEST(Enlarger, AtAWholeScaleRepeatsEachPixelAndReportsAllThatItChanges) {
  for_any_seed([](Random& random) {
    const int factor = random.between(1, 5);
    const Size size{random.between(1, 70), random.between(1, 30)};
    const Size window{size.width * factor - random.below(factor),
                      size.height * factor - random.below(factor)};
    const int pitch = window.width + random.below(3);
    Canvas canvas(size);
    canvas.fill(canvas.bounds(), ink::black);
    Enlarger enlarger({size, Rect::at({}, size * factor), window});
    std::vector<Color> pixels(pitch * window.height);
    Canvas display(window);
    for (int frame = 0; frame < 3; ++frame) {
      scribble(canvas, random);
      for (const Rect area : enlarger.update(canvas, pixels, pitch)) {
        RC_ASSERT(area.overlap(display.bounds()) == area);
        for (int y = area.y; y < area.bottom(); ++y)
          std::copy_n(&pixels[y * pitch + area.x], area.width, display.row(area, y).begin());
      }
    }
    int wrong = 0;
    for (int index = 0; index < window.area(); ++index) {
      const Point at{index % window.width, index / window.width};
      if (display.at(at) != canvas.at(at / factor)) ++wrong;
    }
    RC_ASSERT(wrong == 0);
  });
}

TEST(Enlarger, AtHalfTheSizeAveragesEachFourPixels) {
  Canvas canvas({4, 2});
  canvas.fill(canvas.bounds(), ink::black);
  canvas.plot({3, 1}, {0xFF000080});
  std::vector<Color> window(2);
  Enlarger({{4, 2}, {0, 0, 2, 1}}).update(canvas, window, 2);
  EXPECT_THAT(window, ElementsAre(ink::black, Color{0xFF000020}));
}

TEST(Enlarger, LosesNoThinLineAtAnyScaleDownToAHalf) {
  constexpr int width = 40;
  for (int shown = width / 2; shown < width; ++shown) {
    for (int line = 0; line < width; ++line) {
      Canvas canvas({width, 1});
      canvas.fill(canvas.bounds(), ink::black);
      canvas.plot({line, 0}, ink::white);
      std::vector<Color> window(shown);
      Enlarger({canvas.size(), {0, 0, shown, 1}}).update(canvas, window, shown);
      EXPECT_LT(std::ranges::count(window, ink::black), shown) << line << " in " << shown;
    }
  }
}

TEST(Enlarger, BlendsOnlyThePixelThatStraddlesTwo) {
  Canvas canvas({2, 1});
  canvas.plot({0, 0}, {0xFF000000});
  canvas.plot({1, 0}, {0xFF0000FE});
  std::vector<Color> window(5);
  Enlarger({{2, 1}, {0, 0, 5, 1}}).update(canvas, window, 5);
  EXPECT_THAT(window, ElementsAre(Color{0xFF000000}, Color{0xFF000000}, Color{0xFF00007F},
                                  Color{0xFF0000FE}, Color{0xFF0000FE}));
}

}  // namespace
}  // namespace quartet
