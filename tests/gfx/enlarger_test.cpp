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
