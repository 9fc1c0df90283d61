#include "games/supaplex/view/view.h"

#include "games/supaplex/adapters/adapter.h"
#include "support/player.h"

namespace quartet::supaplex {
namespace {

// A level and its view, on a stage of any size.
class WatchedLevel {
 public:
  explicit WatchedLevel(const std::string& text, Size size = {640, 360})
      : simulation(start_level(must(parse_level({"map", text})))),
        view(*simulation),
        stage{Rect::at({}, size)} {}

  void step(Wish wish = {}) {
    simulation->step(adapter_for(*simulation).input_for(wish));
    view.react(*simulation, player_.shell.context().mixer);
  }
  ViewLayout layout() const { return view.layout_in(stage, stage); }
  Canvas picture(float progress = 1, bool high_contrast = false) {
    Canvas canvas(stage.size());
    const Painter painter{.canvas = canvas,
                          .tr = player_.shell.context().tr,
                          .effect_options = {.high_contrast = high_contrast}};
    view.draw(painter.with_theme(View::theme), stage, *simulation, progress);
    return canvas;
  }
  /// How many white pixels the high contrast setting adds around a cell.
  int outline_of(Point cell) {
    const Rect around = view.place_of(cell, layout().window).inset(-Tileset::large_side);
    const auto white_in = [&](const Canvas& canvas) {
      int count = 0;
      for (int y = around.y; y < around.bottom(); ++y) {
        for (int x = around.x; x < around.right(); ++x)
          count += canvas.at({x, y}) == ink::white ? 1 : 0;
      }
      return count;
    };
    return white_in(picture(1, true)) - white_in(picture());
  }

  SimulationPtr simulation;
  View view;
  Stage stage;

 private:
  TestHost host_;
  Player player_{host_};
};

std::string field_of_boards(Size size, Point hero) {
  std::string text;
  for (int y = 0; y < size.height; ++y) {
    std::string row(size.width, ':');
    if (y == hero.y) row[hero.x] = '@';
    text += row + '\n';
  }
  return text;
}

TEST(SupaplexView, FollowsTheHeroAtTheLargeSizeAndShowsTheWholeMapOnRequest) {
  WatchedLevel level(field_of_boards({37, 25}, {36, 12}));
  const Rect window = level.layout().window;
  EXPECT_TRUE(level.layout().is_large);
  EXPECT_EQ(level.view.place_of({36, 12}, window).size(), Tileset::large().cell());
  EXPECT_EQ(level.view.place_of({36, 12}, window).right(), window.right());
  EXPECT_EQ(level.view.place_of({36, 12}, window).centre().y, window.centre().y);

  level.view.use_tiles(tiles_to_fit({37, 25}, window.size()));
  EXPECT_EQ(level.view.place_of({0, 0}, window).corner(), window.corner());
  EXPECT_EQ(level.view.place_of({37, 25}, window).corner(),
            (Point{window.right(), window.bottom()}));
}

TEST(SupaplexView, GivesALargeFieldAllTheRoomThatThePanelLeavesAndKeepsTheCountAtTheRight) {
  for (const Size size : {Size{640, 480}, Size{1280, 360}, Size{320, 480}, Size{390, 844}}) {
    WatchedLevel level(field_of_boards({60, 40}, {30, 20}), size);
    const ViewLayout layout = level.layout();
    EXPECT_GT(layout.window.size().area(), size.area() * 7 / 10);
    EXPECT_FALSE(layout.window.touches(layout.panel));
    EXPECT_GT(layout.counter.right(), size.width - 16);
    EXPECT_EQ(level.view.place_of({30, 20}, layout.window).centre(), layout.window.centre());
    EXPECT_EQ(std::ranges::count(level.picture().pixels(), Color{}), 0);
  }
}

TEST(SupaplexView, MovesBetweenTicksUnderTheStandardRules) {
  WatchedLevel level("@....");
  level.step({Direction::right});
  const Slide before = level.view.scene().hero.slide;
  level.step();
  EXPECT_EQ(level.view.scene().hero.slide.from, before.to);
  EXPECT_FALSE(level.picture(0.4F) == level.picture(0.8F));

  const Slide present = level.view.scene().hero.slide;
  level.view.cut_to(*level.simulation);
  EXPECT_EQ(level.view.scene().hero.slide.to, present.to);
  EXPECT_TRUE(level.picture(0.4F) == level.picture(1)) << "nothing moves after a jump";
}

TEST(SupaplexHighContrast, OutlinesEnemiesAndFallingStonesButNotRestingOnes) {
  WatchedLevel level("@::O::O::>\n:::.::::::\n:::.::::::");
  level.step();
  EXPECT_GT(level.outline_of({3, 1}), 100);
  EXPECT_LE(level.outline_of({6, 0}), 0);
  EXPECT_GT(level.outline_of({9, 0}), 100);
}

TEST(SupaplexHighContrast, OutlinesTheCellsOfABlastThatIsAboutToStart) {
  WatchedLevel level("@###O###\n####.###\n####>>##\n########");
  while (!level.view.scene()[{5, 2}].has_fuse && level.view.scene().ticks < 60) level.step();
  ASSERT_TRUE((level.view.scene()[{5, 2}].has_fuse));
  EXPECT_GT(level.outline_of({5, 2}), 8 * Tileset::large_side);
}

}  // namespace
}  // namespace quartet::supaplex
