#include "app/opening.h"
#include "games/supaplex/files/slots.h"
#include "shell/scores/daily.h"
#include "store/replays.h"
#include "support/play_throughs.h"
#include "ui/style.h"

namespace quartet {
namespace {

class Continuing : public InEachLanguage {
 protected:
  std::vector<Ticks> saved_lengths(std::string_view game) {
    std::vector<Ticks> lengths;
    for (const Autosave& saved : load_autosaves(host.storage(), game_named(game).rule_sets()).runs)
      lengths.push_back(saved.save.replay.result.ticks);
    return lengths;
  }

  void open_link(Player& player, std::string_view game, const SetupOptions& setup) {
    ++host.clock;
    must(prepare_opening(&game_named(game), setup, Opener::link))(player.shell);
  }

  static void play_and_leave(Player& player, int ticks) {
    player.hold(Key::d, ticks);
    player.tap(Key::escape);
    player.click("Leave");
  }

  Ticks ticks_in_slot(int slot) {
    const auto saved = must(supaplex::load_slot(host.storage(), slot));
    return saved ? saved->run.status().ticks : -1;
  }
};
INSTANTIATE_TEST_SUITE_P(, Continuing, testing::ValuesIn(languages), InEachLanguage::name);

TEST_P(Continuing, ALinkLeavesThePlayersOwnRunAloneAndAReloadGoesOnWithItsOwn) {
  {
    Player player(host, GetParam());
    player.open(game_named("bricks"));
    player.wait(500);
  }
  for (int load = 0; load < 2; ++load) {
    Player player(host, GetParam());
    open_link(player, "bricks", {.seed = 7});
    player.wait(30);
  }
  EXPECT_THAT(saved_lengths("bricks"), ElementsAre(60, 500));

  Player player(host, GetParam());
  player.shell.handle(WindowResized{{390, 844}});
  player.open(game_named("bricks"));
  EXPECT_TRUE(player.sees("Continue?"));
  player.tap(Key::down);
  player.tap(Key::enter);
  player.wait(1);
  player.tap(Key::escape);
  EXPECT_THAT(saved_lengths("bricks"), Contains(501));
}

TEST_P(Continuing, AReloadedLinkWithNoSeedGoesOnToo) {
  for (int load = 0; load < 2; ++load) {
    Player player(host, GetParam());
    open_link(player, "invaders", {.players = 2});
    player.hold(Key::d, 30);
  }
  EXPECT_THAT(saved_lengths("invaders"), ElementsAre(60));
}

TEST_P(Continuing, IsOfferedWhereverANewRunWouldTakeTheOldOnesPlace) {
  for (const std::string_view id : {"supaplex", "quantum", "invaders"}) {
    Player player(host, GetParam());
    player.open(game_named(id));
    player.tap(Key::enter, id == "supaplex" ? 2 : 1);
    play_and_leave(player, 40);
    ++host.clock;
    player.tap(Key::enter);
    ASSERT_TRUE(player.sees("Continue?")) << id;
    player.tap(Key::enter);
    play_and_leave(player, 10);
    EXPECT_THAT(saved_lengths(id), ElementsAre(50));

    player.tap(Key::enter);
    player.click("Start over");
    play_and_leave(player, 5);
    EXPECT_THAT(saved_lengths(id), ElementsAre(5));
    EXPECT_EQ(recent_replay_files(host.storage(), id).size(), 1);
  }
}

TEST_P(Continuing, IsOfferedByAGamesMenuAndAnotherModeLeavesTheRunAlone) {
  Player player(host, GetParam());
  player.open(game_named("invaders"));
  EXPECT_FALSE(player.sees("Continue"));
  player.click("1 player");
  play_and_leave(player, 40);
  ++host.clock;
  player.click("2 players");
  play_and_leave(player, 20);
  player.click("Continue");
  player.click("Give up");
  player.tap(Key::down);
  player.tap(Key::enter);
  player.click("Continue");
  play_and_leave(player, 1);
  EXPECT_THAT(saved_lengths("invaders"), ElementsAre(41));
}

TEST_P(Continuing, LeavesInvadersMenuItsThreeItems) {
  Player player(host, GetParam());
  player.open(game_named("invaders"));
  const auto words_above_the_footer = [&] {
    player.wait(2 * ticks_per_second);  // For the notice that the run is saved to go.
    std::vector<std::string> words;
    for (const DrawnText& drawn : player.shell.inspect()) {
      if (!style::footer.contains(drawn.area.centre())) words.push_back(drawn.text);
    }
    return words;
  };
  const std::vector<std::string> with_no_run = words_above_the_footer();
  player.click("1 player");
  play_and_leave(player, 40);
  EXPECT_EQ(words_above_the_footer(), with_no_run);
  EXPECT_TRUE(player.sees("Continue"));
  player.tap(Key::three);
  EXPECT_TRUE(player.sees("Name"));
}

TEST_P(Continuing, OffersEverySavedRunAndDropsOnlyTheLeastWhenThereAreTooMany) {
  for (const int ticks : {70, 10, 60, 50, 40, 30, 20}) {
    Player player(host, GetParam());
    player.open(game_named("quantum"), {.seed = 3});
    player.hold(Key::w, ticks);
    ++host.clock;
  }
  EXPECT_THAT(saved_lengths("quantum"), ElementsAre(20, 30, 40, 50, 60, 70));
  EXPECT_EQ(recent_replay_files(host.storage(), "quantum").size(), 1);
  for (const std::uint32_t seed : {8, 9}) {
    Player player(host, GetParam());
    open_link(player, "quantum", {.seed = seed});
    player.wait(100);
  }
  EXPECT_THAT(saved_lengths("quantum"), ElementsAre(100, 20, 30, 40, 50, 60, 70));
  Player player(host, GetParam());
  player.tap(Key::right);
  player.tap(Key::enter);
  EXPECT_TRUE(player.sees("0:01.1"));
  EXPECT_TRUE(player.sees("Main menu"));
}

TEST_P(Continuing, AFullSlotIsOverwrittenOnlyAfterAQuestionAndThePauseMenuLoads) {
  Player player(host, GetParam());
  player.open(game_named("supaplex"), {.level = 1});
  const auto choose_first_slot = [&] {
    player.hold(Key::right, 30);
    player.tap(Key::f2);
    for (const auto phase : {PointerEvent::Phase::pressed, PointerEvent::Phase::released})
      player.point(phase, {100, 100});
  };
  choose_first_slot();
  choose_first_slot();
  for (const char* words : {"Overwrite this save?", "0:00.5", "0:01.0"})
    EXPECT_TRUE(player.sees(words)) << words;
  player.tap(Key::enter);
  EXPECT_EQ(ticks_in_slot(1), 30);
  player.tap(Key::enter);
  player.click("Overwrite");
  EXPECT_EQ(ticks_in_slot(1), 60);

  player.hold(Key::right, 30);
  player.tap(Key::escape);
  player.click("Load game");
  player.tap(Key::enter);
  EXPECT_TRUE(player.sees("0:01.0"));
  player.tap(Key::escape);
  EXPECT_THAT(saved_lengths("supaplex"), ElementsAre(60));
}

TEST_P(Continuing, AfterASaveTheGameGoesOnByItself) {
  Player player(host, GetParam());
  const PlayScreen& level = open_new_run(player, game_named("supaplex"), {.level = 1});
  player.hold(Key::right, 30);
  player.tap(Key::f2);
  player.tap(Key::enter);
  player.wait(20);
  EXPECT_EQ(level.run().status().ticks, 30);
  player.wait(40);
  EXPECT_EQ(level.run().status().ticks, 50);
}

}  // namespace
}  // namespace quartet
