#include "games/invaders/view/view.h"

#include <algorithm>

#include "games/invaders/battle.h"
#include "games/invaders/rules/flights.h"
#include "games/invaders/rules/prizes.h"
#include "games/invaders/view/actors.h"
#include "games/invaders/view/art.h"
#include "games/invaders/view/missiles.h"
#include "games/invaders/view/motion.h"
#include "run/simulation_of.h"
#include "support/player.h"

namespace quartet::invaders {
namespace {

// A view of a run of two players, who both hold fire and fly towards each other.
struct Watched {
  explicit Watched(int level) : run(start<Rules>(standard_setup(1, 2, level))) {}

  const State& state() const { return as<Rules>(run.simulation()).state(); }
  void step() {
    const bool sways = state().tick / 40 % 2 == 0;
    run.step(
        code_of(Input{{!sways, sways, true}, {sways, !sways, true}}, run.simulation().version()));
    view.react(run.simulation(), mixer);
    view.tick();
  }
  Canvas picture(float progress, EffectOptions options = {}, Size size = view_size.wide) const {
    Picture picture(size);
    const Translator tr(languages.front());
    view.draw({.canvas = picture.canvas, .tr = tr, .effect_options = options, .picture = &picture},
              picture.canvas.bounds(), run.simulation(), progress);
    picture.finish();
    return picture.finished();
  }

  quartet::Run run;
  View view;
  Mixer mixer;
};

TEST(InvadersMotion, TwoFramesOfATickDifferUnlessTheViewHasJustCut) {
  Watched watched(1);
  for (int tick = 0; tick < 30; ++tick) watched.step();
  EXPECT_FALSE(watched.picture(0.25F) == watched.picture(0.75F));
  watched.view.cut_to(watched.run.simulation());
  EXPECT_TRUE(watched.picture(0.75F) == watched.picture(1));
}

TEST(InvadersMotion, EverythingIsHalfwayInTheMiddleOfATick) {
  Battle battle = second_rules(boss_level);
  State& before = battle.state;
  before.bonus_ship = {.launched = true, .flying = true, .x = from_px(100)};
  before.bullets = {{from_px({50, 200})}, {from_px({62, 200})}};
  before.shots = {{.at = from_px({500, 200}), .velocity = from_px({0, 2})}};
  before.drops = {{.at = from_px({100, 250})}};
  before.boss.destination = before.boss.at + from_px({100, 0});
  const State now = Battle(battle).play(1, {{.left = true}}).state;
  const State half = state_between(before, now, 0.5F);
  const auto expect_halfway = [&](auto place_in) {
    EXPECT_NE(place_in(before), place_in(now));
    EXPECT_NEAR(2 * place_in(half), place_in(before) + place_in(now), 1);
  };
  expect_halfway([](const State& state) { return state.fighters[0].x; });
  expect_halfway([](const State& state) { return state.bonus_ship.x; });
  expect_halfway([](const State& state) { return state.boss.at.x; });
  expect_halfway([](const State& state) { return state.bullets[1].at.y; });
  expect_halfway([](const State& state) { return state.shots[0].at.y; });
  expect_halfway([](const State& state) { return state.drops[0].at.x; });
  EXPECT_EQ(half.bullets[1].at.x, now.bullets[1].at.x);
  EXPECT_TRUE(state_between(before, now, 1) == now);
}

int white_pixels_in(const Canvas& picture, Rect area) {
  Canvas part(area.size());
  part.draw(picture, Point{} - area.corner());
  return static_cast<int>(std::ranges::count(part.pixels(), ink::white));
}

TEST(InvadersHighContrast, OutlinesShotsLancesAndPenaltiesButNotBonuses) {
  constexpr Point at{200, 200};
  const auto white_added_to = [&](const State& state) {
    const auto white_with = [&](bool high_contrast) {
      Canvas canvas(view_size.wide);
      const Translator tr(languages.front());
      const Painter painter{
          .canvas = canvas, .tr = tr, .effect_options = {.high_contrast = high_contrast}};
      draw_missiles(painter, {}, state);
      draw_lances(painter, {}, state);
      draw_prizes(painter, {}, state, Font::small());
      return white_pixels_in(canvas, Rect::around(at, {40, 40}));
    };
    return white_with(true) - white_with(false);
  };
  const Alien lancer{.at = from_px(at), .flight = {Manoeuvre::lance, lance_warns_at}};
  EXPECT_GT(white_added_to({.shots = {{.at = from_px(at)}}}), 30);
  EXPECT_GT(white_added_to({.aliens = {lancer}}), 30);
  EXPECT_GT(white_added_to({.drops = {{Power::jammed, from_px(at), 1, drop_arming_ticks}}}), 30);
  EXPECT_EQ(white_added_to({.drops = {{Power::shield, from_px(at), 1, drop_arming_ticks}}}), 0);
}

TEST(InvadersHighContrast, DimsTheScenery) {
  constexpr Point on_earth{100, 330};
  const Watched watched(1);
  EXPECT_LT(watched.picture(1, {.high_contrast = true}).at(on_earth).argb,
            watched.picture(1).at(on_earth).argb);
}

TEST(InvadersView, FitsTheTallyOfTwoPlayersUpright) {
  constexpr Tally::Line widest{99, 99'999};
  State state = second_rules(1, 2).state;
  state.interlude_ticks = state.tuning.interlude_ticks / 4;
  for (Fighter& fighter : state.fighters) fighter.tally = {widest, widest, widest, widest, widest};
  for (const Language language : languages) {
    Canvas canvas({view_size.upright.width, 480});
    const Translator tr(language);
    std::vector<DrawnText> texts;
    const Painter painter{.canvas = canvas, .tr = tr, .record = &texts};
    draw_interlude({painter, canvas, lay_out_battle(painter.stage, painter.stage)}, state);
    EXPECT_EQ(std::ranges::count(texts, tr(Phrase("Total")), &DrawnText::text), 1);
    for (const DrawnText& text : texts) {
      const auto is_under = [&](const DrawnText& other) { return other.area.touches(text.area); };
      EXPECT_TRUE(text.fits && std::ranges::count_if(texts, is_under) == 1) << text.text;
    }
  }
}

TEST(InvadersView, ShowsNothingThatTakesPartOutsideTheFrame) {
  constexpr Size stage{1000, 500};
  Watched watched(2);
  for (int tick = 0; tick < 200; ++tick) {
    watched.step();
    if (tick % 10 != 0) continue;
    Canvas outside = watched.picture(1, {}, stage);
    outside.fill(outside.bounds().middle(view_size.wide), ink::black);
    for (const Species species : {Species::grunt, Species::wasp})
      EXPECT_EQ(std::ranges::count(outside.pixels(), look_of(species).shades[2]), 0) << tick;
  }
}

}  // namespace
}  // namespace quartet::invaders
