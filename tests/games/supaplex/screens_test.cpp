#include <array>

#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/field.h"
#include "games/supaplex/files/campaign.h"
#include "games/supaplex/files/progress.h"
#include "games/supaplex/files/slots.h"
#include "games/supaplex/levels/moves.h"
#include "games/supaplex/model/game.h"
#include "games/supaplex/screens/ending.h"
#include "games/supaplex/view/field_view.h"
#include "games/supaplex/view/view.h"
#include "run/replay_cursor.h"
#include "store/replays.h"
#include "support/player.h"
#include "text/json.h"

namespace quartet::supaplex {
namespace {

SetupOptions on_map(const std::string& text) { return {.level_file = TextFile{"map", text}}; }

// Plays the level's solution as key presses, from the level's start.
void play_by_keys(Player& player, const Level& level) {
  constexpr std::array keys{Key::up, Key::right, Key::down, Key::left};
  State shadow = Rules::start(level.setup);
  Events events;
  const Pilot<Rules> pilot = play_moves(level.solution);
  player.tap(Key::space);
  while (const auto input = shadow.outcome == Outcome::playing ? pilot(shadow) : std::nullopt) {
    if (input->held) player.tap(keys[static_cast<int>(input->direction)]);
    Rules::step(shadow, *input, events);
    player.wait(1);
  }
}

const State& state_of(const quartet::Run& run) { return as<Rules>(run.simulation()).state(); }

quartet::Run run_in_slot(Host& host, int slot) {
  const auto saved = must(load_slot(host.storage(), slot));
  return saved ? saved->run : throw std::logic_error("the slot is free");
}

void save_to_next_slot(Player& player) {
  player.tap(Key::f2);
  player.tap(Key::enter);
}

class SupaplexScreens : public InEachLanguage {};
INSTANTIATE_TEST_SUITE_P(, SupaplexScreens, testing::ValuesIn(languages), InEachLanguage::name);

TEST_P(SupaplexScreens, HaveRoomForEveryLevelsTitleAndLessonAndForTheEnding) {
  Player player(host, GetParam());
  for (const Level& level : campaign()) {
    player.open(game(), {.level = level.setup.level});
    EXPECT_TRUE(player.sees("Press any key"));
  }
  player.shell.open(make_ending(player.shell.context()));
  EXPECT_TRUE(player.sees("Thank you for playing."));
}

TEST_P(SupaplexScreens, AddUpTheBestTimesInTheEnding) {
  Progress progress;
  for (const Level& level : campaign()) progress.add({level.setup.name, 60 * ticks_per_second});
  ASSERT_TRUE(save_progress(host.storage(), progress));
  Player player(host, GetParam());
  player.shell.open(make_ending(player.shell.context()));
  player.wait(100);
  EXPECT_TRUE(
      player.sees(player.shell.context().tr(Phrase("Sum of your best times: {0}"), "28:00.0")));
}

TEST(SupaplexLessons, AreGivenOnTheFirstLevelsAndOnTheHardest) {
  std::vector<int> taught;
  for (const Level& level : campaign()) {
    if (!level.lessons.empty()) taught.push_back(level.setup.level);
  }
  EXPECT_THAT(taught, ElementsAre(1, 2, 3, 4, 5, 6, 13, 16, 20, 23, 26, 27));
}

TEST(SupaplexInvitation, NeverHidesAnExitOfTheCampaign) {
  TestHost host;
  Player player(host);
  for (const Level& level : campaign()) {
    player.open(game(), {.level = level.setup.level});
    const std::vector<DrawnText> texts = player.shell.inspect();
    const Rect words = std::ranges::find(texts, "Press any key", &DrawnText::text)->area;
    const View view(*start_level(level));
    const Stage& stage = player.shell.top_screen().stage();
    EXPECT_FALSE(view.shows_exit_in(words, view.layout_in(stage, stage).window))
        << level.setup.name;
  }
}

TEST(SupaplexCampaign, IsPlayedByKeysFromItsFirstLevelToItsEnding) {
  TestHost host;
  Player player(host);
  player.open(game());
  player.click("New game");
  player.click("Play");
  for (const Level& level : campaign()) {
    EXPECT_TRUE(player.sees("Press any key"));
    play_by_keys(player, level);
    EXPECT_TRUE(player.sees("The exit is open!"));
    player.wait(100);
    ASSERT_TRUE(player.sees("Your first win here")) << level.setup.name;
    player.tap(Key::enter);
  }
  player.wait(60);
  EXPECT_TRUE(player.sees("Thank you for playing."));
  player.tap(Key::space);
  for (const Level& level : campaign()) {
    EXPECT_TRUE(player.sees("Choose a level")) << level.setup.name;
    player.tap(Key::right);
  }
  EXPECT_EQ(must(load_progress(host.storage())).levels_won(), campaign().size());
}

TEST_P(SupaplexScreens, OpenOnlyTheFirstLevelAndKeepAWinBetweenLaunches) {
  {
    Player player(host, GetParam());
    player.open(game());
    player.click("New game");
    EXPECT_EQ(std::ranges::count(player.read(), "?"), campaign().size() - 1);
    player.click("2");
    EXPECT_TRUE(player.sees("Choose a level"));
    player.click("1");
    play_by_keys(player, campaign()[0]);
  }
  Player player(host, GetParam());
  player.open(game());
  player.click("New game");
  EXPECT_EQ(std::ranges::count(player.read(), "?"), campaign().size() - 2);
  EXPECT_TRUE(player.sees("0:04.3"));
  player.tap(Key::enter);
  EXPECT_TRUE(player.sees("0/7"));
}

TEST_P(SupaplexScreens, KeepTheBestOfSeveralTimes) {
  Player player(host, GetParam());
  player.open(game(), {.level = 1});
  const auto win_after = [&](const std::string& dawdling) {
    Level level = campaign()[0];
    level.solution.insert(0, dawdling);
    play_by_keys(player, level);
    player.wait(100);
    const bool is_record = player.sees("A new best time!");
    player.click("Play again");
    return is_record;
  };
  win_after(".");
  EXPECT_TRUE(win_after(""));
  EXPECT_FALSE(win_after(".."));
  EXPECT_THAT(must(load_progress(host.storage())).wins,
              ElementsAre(Progress::Win{"first-spark", 261}));
}

TEST_P(SupaplexScreens, RewindFreelyFromADeathAndMarkTheTimeAsAssisted) {
  Player player(host, GetParam());
  player.open(game(), on_map("O\n.\n@"));
  player.tap(Key::space);
  player.wait(50);
  player.hold(Key::backspace, 100);
  EXPECT_TRUE(player.sees("0:00.0"));
  EXPECT_TRUE(player.sees("Press any key"));

  player.open(game(), {.level = 1});
  player.tap(Key::down);
  player.wait(30);
  player.hold(Key::backspace, 30);
  play_by_keys(player, campaign()[0]);
  player.wait(120);
  EXPECT_TRUE(player.sees("With help, so no medal"));
  EXPECT_THAT(must(load_progress(host.storage())).wins,
              ElementsAre(Progress::Win{"first-spark", 261, Help::assisted}));
  player.click("Leave");
  player.click("New game");
  player.tap(Key::left);
  EXPECT_THAT(player.read(),
              Contains(HasSubstr(player.shell.context().tr(Phrase("With help: {0}"), "0:04.3"))));
  player.click("Watch your best");
  player.wait(5);
  EXPECT_TRUE(player.sees("Verified"));
}

TEST_P(SupaplexScreens, SetNoRecordOnARunStartedPastLevelOne) {
  Player player(host, GetParam());
  player.open(game(), {.level = 2});
  for (const int index : {1, 2}) {
    play_by_keys(player, campaign()[index]);
    player.wait(100);
    EXPECT_TRUE(player.sees("Practice is not ranked"));
    player.click("Next level");
  }
  EXPECT_THAT(must(load_progress(host.storage())).wins, IsEmpty());
  EXPECT_THAT(record_replay_files(host.storage(), Rules::info.game), IsEmpty());
}

TEST_P(SupaplexScreens, LoadGoesOnFromTheVeryTickOfASaveInMidFall) {
  {
    Player player(host, GetParam());
    player.open(game(), {.level = 2});
    player.tap(Key::right, 4);
    player.wait(54);
    save_to_next_slot(player);
    EXPECT_TRUE(player.sees("Saved"));
  }
  quartet::Run saved = run_in_slot(host, 1);
  ASSERT_EQ(state_of(saved).tick, 54);
  ASSERT_TRUE(is_falling(state_of(saved).grid[{3, 4}]));

  Player player(host, GetParam());
  player.open(game());
  player.click("Load game");
  player.click("1970-01-01 00:00");
  player.wait(100);
  EXPECT_TRUE(player.sees("Press any key"));
  player.tap(Key::space);
  player.wait(1);
  save_to_next_slot(player);
  saved.step({});
  EXPECT_EQ(save_to_json(run_in_slot(host, 2).save(0)), save_to_json(saved.save(0)));
}

TEST_P(SupaplexScreens, SaveOffersTheOldestSlotOnceAllSixAreUsedAndCanBeCancelled) {
  Player player(host, GetParam());
  player.open(game(), {.level = 1});
  for (host.clock = 6; host.clock > 0; --host.clock) save_to_next_slot(player);
  player.tap(Key::space);
  player.wait(200);

  player.tap(Key::f2);
  const auto before = host.memory.files;
  EXPECT_TRUE(player.sees("Overwrite"));
  player.click("Cancel");
  EXPECT_EQ(host.memory.files, before);
  player.wait(5);

  player.tap(Key::escape);
  player.click("Save game");
  player.tap(Key::enter);
  player.click("Overwrite");
  EXPECT_EQ(state_of(run_in_slot(host, 6)).tick, 205);
  EXPECT_FALSE(player.sees("Press any key"));
}

TEST_P(SupaplexScreens, SayThatASaveIsDamagedOrNewerAndLeaveItAlone) {
  const std::string save = fixture("v1/supaplex/slot-1.json");
  host.memory.files = {{"supaplex/slot-1.json", save.substr(0, save.size() / 2)},
                       {"supaplex/slot-2.json", replaced(save, "\"version\":1", "\"version\":4")}};
  const auto before = host.memory.files;
  Player player(host, GetParam());
  player.open(game());
  player.click("Load game");
  player.click("Cannot be read");
  EXPECT_TRUE(player.sees("A file is damaged. It has been left as it is."));
  EXPECT_TRUE(player.sees("supaplex/slot-1.json: " +
                          player.shell.context().tr(fail("the file is cut short").value())));
  player.wait(500);
  player.click("Newer version");
  EXPECT_TRUE(player.sees("A file is from a newer Quartet. It has been left as it is."));
  player.tap(Key::escape);
  EXPECT_TRUE(player.sees("New game"));
  EXPECT_EQ(host.memory.files, before);
}

TEST_P(SupaplexScreens, SayThatTheDiskIsFullAndStayInTheSaveMenu) {
  host.disk_full = true;
  Player player(host, GetParam());
  player.open(game(), {.level = 1});
  save_to_next_slot(player);
  EXPECT_TRUE(player.sees("Could not save. What was saved before is safe."));
  EXPECT_TRUE(player.sees("Empty slot"));
  player.tap(Key::m);  // Another notice must not cut the warning short.
  player.wait(6 * ticks_per_second);
  EXPECT_TRUE(player.sees("Could not save. What was saved before is safe."));
}

TEST_P(SupaplexScreens, ALossOffersToTryAgainLoadOrLeave) {
  Player player(host, GetParam());
  player.open(game(), on_map("O\n.\n@"));
  const auto lose = [&] {
    player.tap(Key::space);
    player.wait(120);
  };
  lose();
  player.click("Load game");
  player.click("Cancel");
  player.click("Play again");
  EXPECT_TRUE(player.sees("Press any key"));
  lose();
  player.click("Leave");
  EXPECT_TRUE(player.sees("New game"));
}

TEST_P(SupaplexScreens, AnyKeySkipsTheFinaleButMashingDoesNotSkipTheResult) {
  Player player(host, GetParam());
  player.open(game(), on_map("@E"));
  player.tap(Key::right);
  for (int tick = 0; tick < 25; ++tick) {
    player.wait(1);
    player.tap(Key::enter);
  }
  EXPECT_TRUE(player.sees("Level complete!"));
}

TEST_P(SupaplexScreens, SayWhenALevelCanNoLongerBeWon) {
  Player player(host, GetParam());
  player.open(game(), on_map("@"));
  EXPECT_TRUE(player.sees("This level can no longer be won: there is no exit."));
  player.open(game(), on_map("needed: 65536\n@E"));
  EXPECT_TRUE(player.sees("This level can no longer be won: too few electrons are left."));
}

TEST_P(SupaplexScreens, RestartOnlyAfterTheKeyIsHeldForHalfASecond) {
  Player player(host, GetParam());
  player.open(game(), on_map("@*E"));
  player.tap(Key::right);
  player.press(Key::r);
  player.wait(29);
  EXPECT_TRUE(player.sees("Hold to restart"));
  player.release(Key::r);
  player.wait(30);
  EXPECT_TRUE(player.sees("1/1"));
  EXPECT_TRUE(player.sees("Hold to restart")) << "after a tap, the advice stays";
  player.press(Key::r);
  player.wait(30);
  EXPECT_TRUE(player.sees("0/1"));
}

TEST_P(SupaplexScreens, PauseWhenTheFocusIsLostAndLeaveNoKeyStuck) {
  Player player(host, GetParam());
  player.open(game(), on_map("@***E"));
  player.press(Key::d);
  player.wait(1);
  player.shell.handle(FocusLost{});
  player.wait(100);
  player.click("Controls");
  EXPECT_TRUE(player.sees("Restart (hold)"));
  player.tap(Key::escape);
  player.click("Continue");
  player.wait(100);
  EXPECT_TRUE(player.sees("1/3"));
}

TEST_P(SupaplexScreens, WorkWithAGamepadAloneAndPauseWhenItIsUnplugged) {
  Player player(host, GetParam());
  for (int screen = 0; screen < 3; ++screen) player.tap(Button::a);
  EXPECT_TRUE(player.sees("Start"));
  player.shell.handle(StickEvent{0, {100, 10}});
  player.wait(25);
  EXPECT_TRUE(player.sees("1/8"));
  player.shell.handle(PadUnplugged{0});
  EXPECT_TRUE(player.sees("Continue"));
}

TEST(SupaplexStoredFiles, OfVersionOneOpenWhole) {
  TestHost host;
  for (const std::string name : {"supaplex/progress.json", "supaplex/slot-1.json"}) {
    host.memory.files[name] = fixture("v1/" + name);
  }
  EXPECT_EQ(must(load_progress(host.storage())).wins,
            (std::vector<Progress::Win>{{"first-spark", 313}}));
  const quartet::Run run = run_in_slot(host, 1);
  EXPECT_EQ(state_of(run).tick, 74);
  EXPECT_EQ(state_of(run).collected, 1);
  EXPECT_EQ(as<Rules>(run.simulation()).setup().name, "heads-up");

  // Replaying the save's inputs must still give its stored state. If not, the rules have changed.
  EXPECT_EQ(json_of(state_of(run)),
            Json::parse(fixture("v1/supaplex/slot-1.json"))["run"]["state"]);
}

TEST(SupaplexStoredFiles, OfVersionTwoOpenWhole) {
  TestHost host;
  for (const std::string name : {"supaplex/progress.json", "supaplex/slot-1.json"})
    host.memory.files[name] = fixture("v2/" + name);
  EXPECT_THAT(must(load_progress(host.storage())).wins,
              Contains(testing::Field(&Progress::Win::help, Help::assisted)));
  const quartet::Run run = run_in_slot(host, 1);
  EXPECT_TRUE(run.flags().assisted);
  auto cursor = must(ReplayCursor::open(run.replay(0), game().rule_sets));
  cursor.seek(cursor.length());
  EXPECT_GT(cursor.length(), ticks_per_second);
  EXPECT_TRUE(as<Rules>(cursor.simulation()).state() == state_of(run));
}

TEST(SupaplexView, RemembersTheWholeMapAndOffersItOnlyOnALargeLevel) {
  TestHost host;
  {
    Player player(host);
    player.open(game(), {.level = 1});
    EXPECT_FALSE(player.sees("Whole map"));
    player.open(game(), {.level = 20});
    player.click("Whole map");
    EXPECT_TRUE(player.sees("Press any key"));
  }
  Player player(host);
  player.open(game(), {.level = 21});
  EXPECT_TRUE(player.sees("Close up"));
}

TEST(SupaplexMouse, WalksTheHeroToTheCellThatIsClicked) {
  TestHost host;
  Player player(host);
  player.open(game(), on_map("@#*****\n::::##E"));
  const std::vector<DrawnText> drawn = player.shell.inspect();
  const Rect field = std::ranges::find(drawn, DrawnText::Role::field, &DrawnText::role)->area;
  const Point fifth_cell = field.corner() + Point{4 * Tileset::large().side + 9, 9};
  player.point(PointerEvent::Phase::pressed, fifth_cell);
  player.point(PointerEvent::Phase::released, fifth_cell);
  player.wait(120);
  EXPECT_THAT(player.read(), Contains(testing::AnyOf("2/5", "3/5")));
}

TEST_P(SupaplexScreens, LetALossBeRewoundFromItsDialogAndThenWon) {
  Player player(host, GetParam());
  player.open(game(), on_map("O#\n.#\n.#\n@E"));
  player.tap(Key::space);
  player.wait(200);
  ASSERT_TRUE(player.sees("Kaboom!"));
  player.click("Rewind");
  player.wait(120);
  player.click("Play from here");
  player.wait(5);
  player.tap(Key::right);
  player.wait(120);
  EXPECT_TRUE(player.sees("Level complete!"));
}

TEST(SupaplexLevelFile, ThatIsDroppedOnTheLauncherIsPlayed) {
  TestHost host;
  Player player(host);
  player.shell.handle(FileEvent{TextFile{"mine.txt", "title: Mine\n@*E"}});
  EXPECT_TRUE(player.sees("Mine"));
  EXPECT_TRUE(player.sees("0/1"));
}

}  // namespace
}  // namespace quartet::supaplex
