// People who have read nothing: they touch nothing, or hold one key, or hammer at them all.

#include <set>

#include "games/quantum/flights.h"
#include "games/quantum/model/game.h"
#include "games/quantum/model/records.h"
#include "games/quantum/screens/controls.h"
#include "games/quantum/view/causes.h"
#include "support/play_throughs.h"

namespace quartet::quantum {
namespace {

constexpr std::uint32_t seeds = 50;
constexpr int ten_seconds = 10 * ticks_per_second;
constexpr Action faster = faster_action(Steering::pointing);

using Habit = std::function<void(Controls& controls, Ticks tick, Random& random)>;

Habit holding(const std::vector<Action>& actions) {
  return [actions](Controls& controls, Ticks tick, Random& /*random*/) {
    if (tick > 0) return;
    for (const Action action : actions) controls.on_action({action});
  };
}

void hammer(Controls& controls, Ticks tick, Random& random) {
  if (tick % 15 != 0) return;
  for (const Action action : {action::up, action::down, action::left, action::right, faster})
    controls.on_action(
        {action, random.chance(40) ? ActionEvent::Phase::pressed : ActionEvent::Phase::released});
}

void drag_once(Controls& controls, Ticks tick, Random& random) {
  if (tick != 0) return;
  controls.on_pointer({PointerEvent::Phase::pressed, {100, 100}});
  controls.on_pointer({PointerEvent::Phase::moved, {140, random.between(60, 140)}});
}

// Plays until the first crash, or for that many ticks.
State until_hurt(std::uint32_t seed, const Habit& habit, Ticks ticks) {
  State state = start_under(3, {seed, seed % 2 == 0 ? Mode::campaign : Mode::endless});
  Controls controls;
  Random random(seed);
  Events events;
  while (state.tick < ticks && state.safe_ticks == 0) {
    habit(controls, state.tick, random);
    Rules::step(state, controls.take(state), events);
  }
  return state;
}

TEST(QuantumBeginners, AreNotHurtInTenSecondsOrByTheFirstJumpWhateverTheyHold) {
  const std::vector<Habit> habits{holding({}),
                                  holding({faster}),
                                  holding({action::up}),
                                  holding({action::down}),
                                  holding({action::left}),
                                  holding({action::right}),
                                  holding({action::right, action::up}),
                                  holding({action::right, action::down, faster}),
                                  hammer,
                                  drag_once};
  static_assert(jump_period_ticks < ten_seconds);
  for (std::size_t habit = 0; habit < habits.size(); ++habit) {
    for (std::uint32_t seed = 1; seed <= seeds; ++seed)
      ASSERT_EQ(until_hurt(seed, habits[habit], ten_seconds).lives, starting_lives)
          << habit << ' ' << seed;
  }
}

TEST(QuantumBeginners, WaitUnhurtOnTheRunwayUntilTheyTouchSomething) {
  for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
    State state = until_hurt(seed, holding({}), 12 * ten_seconds);
    ASSERT_EQ(state.lives, starting_lives) << seed;
    ASSERT_LE(Rules::status(state).score, waiting_x + state.position_spread());
    ASSERT_EQ(error_of(Rules::check(state)), "no error");
    Events events;
    for (int tick = 0; tick < 2 * ticks_per_second; ++tick)
      Rules::step(state, {.pointing = tick == 0}, events);
    ASSERT_GT(state.ship.x, from_px(waiting_x + 100));
  }
}

TEST(QuantumBeginners, KeepFuelToBrakeWithThoughTheyHoldFaster) {
  for (std::uint32_t seed = 1; seed <= seeds; ++seed)
    ASSERT_GT(until_hurt(seed, holding({faster}), ten_seconds).fuel, 0) << seed;
}

TEST(QuantumBeginners, AreToldTheCauseOfEveryLostLife) {
  std::set<std::string_view> causes;
  for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
    State state = start_under(3, {seed, Mode::campaign, static_cast<int>(seed % sector_count) + 1});
    while (state.outcome == Outcome::playing) {
      const int lives = state.lives;
      Events events;
      Rules::step(state, {.pointing = true}, events);
      const std::optional<Phrase> cause = cause_of_crash(events);
      ASSERT_TRUE(cause || state.lives >= lives);
      if (cause) causes.insert(cause->english());
    }
  }
  EXPECT_THAT(causes,
              testing::IsSupersetOf({"Flew into an obstacle", "Jumped into an obstacle",
                                     "Hit the side of a slit", "Hit an atom", "Hit a rotor"}));
}

class QuantumFirstRace : public InEachLanguage {};
INSTANTIATE_TEST_SUITE_P(, QuantumFirstRace, testing::ValuesIn(languages), InEachLanguage::name);

TEST_P(QuantumFirstRace, ExplainsTheJumpAsItHappensAndAsksForADragUntilThereIsOne) {
  Player player(host, GetParam());
  player.take_phone({390, 844});
  player.open(game(), {.seed = 1});
  for (const char* words : {"Drag to steer", "When the ring closes, you jump",
                            "You land anywhere in the cloud", "Drag to steer"}) {
    player.wait(140);
    EXPECT_TRUE(player.sees(words)) << words;
  }
  player.point(PointerEvent::Phase::pressed, {150, 300});
  player.point(PointerEvent::Phase::moved, {150, 260});
  player.wait(1);
  EXPECT_FALSE(player.sees("Drag to steer"));
}

TEST_P(QuantumFirstRace, SaysWhyTheShipStandsAndThatItFliesTheWrongWay) {
  Player player(host, GetParam());
  player.open(game(), {.seed = 1});
  player.wait(1200);
  EXPECT_TRUE(player.sees("The ship waits for you to steer"));
  player.point(PointerEvent::Phase::pressed, {150, 200});
  player.point(PointerEvent::Phase::moved, {110, 200});
  player.wait(120);
  EXPECT_TRUE(player.sees("Wrong way"));
}

TEST_P(QuantumFirstRace, ExplainsNothingToSomeoneWhoHasPassedTheFirstSector) {
  ASSERT_TRUE(score_board(Mode::campaign)
                  .table.under_rules(2)
                  .save(host.storage(), {{.names = {"Bohr"}, .score = 13'000, .level = 2}}));
  Player player(host, GetParam());
  player.open(game(), {.seed = 1});
  player.wait(jump_period_ticks - 10);
  EXPECT_FALSE(player.sees("When the ring closes, you jump"));
}

TEST_P(QuantumFirstRace, NamesEachCrashInPlayAndTheLastOneOnTheResult) {
  for (const char* mode : {"campaign", "trial"}) {
    Player player(host, GetParam());
    player.take_phone({390, 844});
    const PlayScreen& play = open_new_run(player, game(), {.seed = 1, .mode = mode});
    std::string last;
    player.press(Key::x);
    while (!play.run().over()) {
      player.wait(1);
      const auto cause = cause_of_crash(as<Rules>(play.run().simulation()).events());
      if (!cause) continue;
      last = cause->english();
      EXPECT_TRUE(player.sees(last));
    }
    player.release(Key::x);
    player.wait(3 * ticks_per_second);
    if (player.sees("Your name")) player.tap(Key::enter);
    EXPECT_FALSE(player.shell.top_screen().traits().is_gameplay);
    EXPECT_TRUE(player.sees(last)) << mode;
  }
}

}  // namespace
}  // namespace quartet::quantum
