#include "app/link.h"
#include "support/checks.h"
#include "support/player.h"

namespace quartet {
namespace {

TEST(Link, NamesAGameItsSetupAndALanguage) {
  const Link link = read_link(
      {{"game", "Quantum"}, {"level", "70"}, {"mode", "endless"}, {"seed", "7"}, {"lang", "ru"}});
  EXPECT_EQ(link.game->id(), "quantum");
  EXPECT_EQ(link.setup.level, 70);
  EXPECT_EQ(link.setup.seed, 7);
  EXPECT_EQ(link.language, languages[1]);
  EXPECT_THAT(link.ignored, IsEmpty());
}

TEST(Link, IgnoresEachBadParameterAndKeepsTheOthers) {
  const Link link = read_link({{"game", "invaders"},
                               {"level", "10"},
                               {"mode", "endless"},
                               {"players", "2"},
                               {"seed", "-1"},
                               {"x", "1"}});
  EXPECT_EQ(link.setup.players, 2);
  EXPECT_FALSE(link.setup.level || link.setup.mode || link.setup.seed);
  EXPECT_THAT(link.ignored, ElementsAre("'mode=endless'", "'level=10'", "'seed=-1'"));
}

TEST(Link, PassesOverWhatOtherSitesAddToIt) {
  const Link link =
      read_link({{"game", "bricks"}, {"seed", "7"}, {"utm_source", "news"}, {"fbclid", "Iw"}});
  EXPECT_EQ(link.setup.seed, 7);
  EXPECT_THAT(link.ignored, IsEmpty());
  EXPECT_TRUE(link.has_foreign);
  EXPECT_FALSE(read_link({{"game", "bricks"}, {"seed", "x"}}).has_foreign);
}

TEST(Link, TakesALanguageWithARegion) {
  for (const char* code : {"ru-RU", "ru_KZ", "RU-ru"})
    EXPECT_EQ(read_link({{"lang", code}}).language, languages[1]) << code;
  EXPECT_THAT(read_link({{"lang", "de-RU"}}).ignored, ElementsAre("'lang=de-RU'"));
}

TEST(Link, TakesOnlyAVersionOfTheRulesThatExists) {
  EXPECT_EQ(read_link({{"game", "bricks"}, {"rules", "1"}}).setup.rules, 1);
  EXPECT_EQ(read_link({{"game", "bricks"}, {"rules", "latest"}}).setup.rules, latest_rules);
  EXPECT_THAT(read_link({{"game", "bricks"}, {"rules", "99"}}).ignored, ElementsAre("'rules=99'"));
}

TEST(Link, SaysInEachLanguageWhatWasIgnored) {
  for (const Language language : languages) {
    TestHost host;
    Player player(host, language);
    report_ignored(player.shell.context(), read_link({{"game", "x"}}));
    EXPECT_TRUE(player.sees("Part of the link was ignored."));
    EXPECT_TRUE(player.sees("'game=x'"));
  }
}

TEST(Link, WithNoSuchGameOpensTheLauncher) {
  const Link link = read_link({{"game", "tetris"}, {"seed", "7"}, {"lang", "tr"}});
  EXPECT_EQ(link.game, nullptr);
  EXPECT_FALSE(link.setup.any());
  EXPECT_EQ(link.language, languages[2]);
}

}  // namespace
}  // namespace quartet
