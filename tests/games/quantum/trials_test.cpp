#include "games/quantum/bots/bot.h"
#include "games/quantum/flights.h"
#include "games/quantum/model/game.h"
#include "games/quantum/model/medals.h"
#include "games/quantum/model/records.h"
#include "games/quantum/model/trial_titles.h"
#include "games/quantum/screens/controls.h"
#include "games/quantum/view/banners.h"
#include "games/quantum/view/places.h"
#include "platform/memory_storage.h"
#include "store/replays.h"
#include "support/command.h"
#include "support/player.h"

namespace quartet::quantum {
namespace {

Json trial_summary(int trial, const std::string& seed) {
  return Command({"sim", "quantum", "--mode", "trial", "--level", std::to_string(trial), "--seed",
                  seed, "--bot", "expert"})
      .summary();
}

class EachTrial : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Quantum, EachTrial, testing::Range(1, 11));

TEST_P(EachTrial, TakesTheExpert30To45SecondsWhichEarnsGold) {
  const Json summary = trial_summary(GetParam(), "1");
  const auto ticks = summary["ticks"].get<Ticks>();
  EXPECT_EQ(summary["outcome"], "won");
  EXPECT_GE(ticks, 30 * ticks_per_second);
  EXPECT_LE(ticks, 45 * ticks_per_second);
  EXPECT_EQ(medal_for(ticks, GetParam()), Medal::gold);
}

TEST_P(EachTrial, HasAStoredRunThatEarnsGold) {
  for (const int rules : {2, 3}) {
    const std::string name = fmt::format("rules-{}/quantum-gold-{}.json", rules, GetParam());
    ASSERT_EQ(Command({"verify", QUARTET_FIXTURES "/" + name}).status, 0);
    const Status result = must(parse_replay({name, fixture(name)})).result;
    EXPECT_EQ(result.outcome, Outcome::won);
    EXPECT_EQ(result.level, GetParam());
    EXPECT_EQ(medal_for(result.ticks, GetParam(), rules), Medal::gold);
  }
}

TEST_P(EachTrial, GivesTheBestMedalWhoseTimeIsMet) {
  const int trial = GetParam();
  EXPECT_EQ(medal_for(time_for(Medal::gold, trial) + 1, trial), Medal::silver);
  EXPECT_EQ(medal_for(time_for(Medal::silver, trial) + 1, trial), Medal::bronze);
  EXPECT_EQ(medal_for(time_for(Medal::bronze, trial), trial), Medal::bronze);
  EXPECT_EQ(medal_for(time_for(Medal::bronze, trial) + 1, trial), std::nullopt);
}

TEST(QuantumTrials, KeepAMedalThatWasWonUnderEarlierRules) {
  MemoryStorage storage;
  const auto finish = [&](int rules, Medal medal) {
    return trial_board(2).table.under_rules(rules).save(
        storage,
        {{.names = {"Bohr"}, .level = 2, .won = true, .ticks = par_times_of(2, rules).of(medal)}});
  };
  EXPECT_EQ(best_medal(storage, 2), std::nullopt);
  ASSERT_TRUE(finish(3, Medal::bronze));
  EXPECT_EQ(best_medal(storage, 2), Medal::bronze);
  ASSERT_TRUE(finish(2, Medal::gold));
  EXPECT_EQ(best_medal(storage, 2), Medal::gold);
}

TEST(QuantumTrials, AreTheSameForEverySeed) {
  EXPECT_EQ(trial_summary(4, "1")["hash"], trial_summary(4, "99")["hash"]);
}

TEST(QuantumTrials, AreRefusedUnderRules1AndBeyondTheTenth) {
  EXPECT_THAT(Command({"sim", "quantum", "--rules", "1", "--mode", "trial"}).errors,
              HasSubstr("rules 1 has no trials"));
  EXPECT_THAT(Command({"sim", "quantum", "--mode", "trial", "--level", "11"}).errors,
              HasSubstr("levels 1 to 10"));
}

class QuantumTrialScreens : public InEachLanguage {
 protected:
  // Flies the trial that is counting down with a stick, and waits for its results.
  static State fly(Player& player, int trial, Skill skill) {
    State shadow = start_under(3, {1, Mode::trial, trial});
    BotProfile profile = profile_of(skill);
    profile.cruise_speed = 0;
    const Pilot<Rules> bot = make_bot(profile, 1);
    Controls controls;
    Events events;
    while (shadow.outcome == Outcome::playing) {
      const Point tilt = towards(bot(shadow).value_or(Input{}).course, 100);
      player.shell.handle(StickEvent{0, tilt});
      player.wait(1);
      controls.on_stick(tilt);
      Rules::step(shadow, controls.take(shadow), events);
    }
    player.shell.handle(StickEvent{0, {}});
    player.wait(2 * ticks_per_second);
    return shadow;
  }
  HighScores table(int trial) { return must(trial_board(trial).table.load(host.storage())); }
};
INSTANTIATE_TEST_SUITE_P(, QuantumTrialScreens, testing::ValuesIn(languages), InEachLanguage::name);

TEST_P(QuantumTrialScreens, KeepTheBestTimeAndCompareTheNextRunsSplitsWithIt) {
  Player player(host, GetParam());
  player.open(game(), {.level = 3, .mode = "trial"});
  const State slow = fly(player, 3, Skill::careful);
  EXPECT_TRUE(player.sees("A new record!"));
  player.tap(Key::r);
  const State fast = fly(player, 3, Skill::expert);
  EXPECT_TRUE(player.sees(format_gap(fast.splits.at(1) - slow.splits.at(1))));
  EXPECT_EQ(table(3).at(0).ticks, fast.tick);
  EXPECT_EQ(splits_of(best_trial_replay(host.storage(), 3)), fast.splits);
  const quartet::Run next(start<Rules>({1, Mode::trial, 3}));
  EXPECT_EQ(game().ghost_for(host.storage(), next).value_or(Replay{}).result.ticks, fast.tick);

  player.click("Next trial");
  EXPECT_TRUE(player.sees("Leap of faith"));
  player.tap(Key::escape);
  player.click("Leave");
  player.click("Trials");
  EXPECT_TRUE(player.sees(format_trial_time(fast.tick)));
}

TEST_P(QuantumTrialScreens, RestartAtOnceAndRankNoWreck) {
  Player player(host, GetParam());
  player.open(game(), {.level = 3, .mode = "trial"});
  player.wait(30);
  EXPECT_TRUE(player.sees("0.50"));
  player.tap(Key::r);
  EXPECT_TRUE(player.sees("0.00"));
  player.hold(Key::up, 8);
  player.hold(Key::right, 30 * ticks_per_second);
  EXPECT_TRUE(player.sees("Wrecked"));
  EXPECT_THAT(table(3), IsEmpty());
}

TEST_P(QuantumTrialScreens, NameEachTrialAndItsIdeaInTheListAndAtItsStart) {
  Player player(host, GetParam());
  player.open(game());
  player.click("Trials");
  for (int trial = 1; trial <= std::ssize(trials); ++trial) {
    player.click(
        fmt::format("{}. {}", trial, player.shell.context().tr(title_of_trial(trial).name)));
    EXPECT_THAT(player.read(), Contains(player.shell.context().tr(title_of_trial(trial).idea)));
    player.tap(Key::escape);
    player.click("Leave");
    EXPECT_THAT(player.read(), Contains(player.shell.context().tr(title_of_trial(trial).idea)));
  }
}

}  // namespace
}  // namespace quartet::quantum
