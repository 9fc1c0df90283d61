#include <array>
#include <chrono>

#include "app/games.h"
#include "support/phones.h"
#include "support/player.h"

namespace quartet {
namespace {

TEST(TickClock, GivesSixtyTicksASecondAtAnyDisplayRate) {
  for (const int hertz : {30, 50, 60, 144, 240}) {
    TickClock clock;
    int ticks = 0;
    for (int frame = 0; frame < 10 * hertz; ++frame)
      ticks += clock.advance(Microseconds(1'000'000 / hertz));
    EXPECT_NEAR(ticks, 600, 1) << hertz;
  }
}

TEST(TickClock, DoesNotCatchUpAfterAStall) {
  EXPECT_EQ(TickClock().advance(std::chrono::seconds(5)), 1);
}

TEST(Painter, NotesTextThatOverflowsOrLacksAGlyph) {
  Canvas canvas(LeastSize().wide);
  const Translator tr(languages.front());
  std::vector<DrawnText> record;
  const Painter painter{canvas, tr, Device::keyboard, &record};
  painter.text({0, 0, 32, 16}, "Ящик");
  painter.text({0, 0, 32, 16}, "Ящики");
  painter.text({0, 0, 32, 16}, "箱");
  EXPECT_TRUE(record[0].fits && record[0].has_all_glyphs);
  EXPECT_FALSE(record[1].fits);
  EXPECT_FALSE(record[2].has_all_glyphs);
}

TEST(Shell, SpeaksTheSystemsLanguageUntilAnotherIsChosen) {
  TestHost host;
  host.system_languages = {"ru_RU.UTF-8"};
  {
    Player player(host);
    player.click("Настройки");
    player.tap(Key::right);
    EXPECT_TRUE(player.sees("Ayarlar"));
  }
  EXPECT_TRUE(Player(host).sees("Ayarlar"));
}

TEST(Shell, TogglesFullscreenByF11AndAltEnter) {
  TestHost host;
  Player player(host);
  player.tap(Key::f11);
  EXPECT_TRUE(host.fullscreen());
  player.shell.handle(KeyEvent{Key::enter, true, true});
  EXPECT_FALSE(host.fullscreen());
  EXPECT_TRUE(player.sees("Leave"));
}

TEST(Shell, DrawsNothingAndSleepsWhileThePictureStandsStill) {
  TestHost host;
  Player player(host);
  player.click("Settings");
  EXPECT_TRUE(player.shell.frame(Microseconds(20'000)));
  EXPECT_FALSE(player.shell.frame(Microseconds(20'000)));
  EXPECT_EQ(player.shell.until_next_frame(), std::nullopt);
}

TEST(Launcher, LooksTheSameWhenOnlyWhatMovesIsRedrawn) {
  for (const Size window : {Size{640, 360}, {390, 844}}) {
    TestHost host;
    Player player(host);
    player.shell.handle(WindowResized{window});
    for (int cabinet = 0; cabinet < 5; ++cabinet) {
      player.tap(Key::right);
      if (cabinet == 2) player.tap(Key::m);  // Its notice comes and goes.
      for (int frame = 0; frame < 300; ++frame) player.shell.frame(Microseconds(16'667));
      const Canvas redrawn = player.shell.picture();
      player.shell.inspect();
      EXPECT_TRUE(redrawn == player.shell.picture()) << window.width << ", " << cabinet;
    }
  }
}

TEST(QuantumMenu, LooksTheSameWhenOnlyWhatMovesIsRedrawn) {
  for (const Size window : {Size{640, 360}, {390, 844}, {320, 480}}) {
    TestHost host;
    Player player(host);
    player.shell.handle(WindowResized{window});
    player.open(game_named("quantum"));
    for (int item = 0; item < 3; ++item) {
      player.tap(Key::down);
      for (int frame = 0; frame < 130; ++frame) player.shell.frame(Microseconds(16'667));
      const Canvas redrawn = player.shell.picture();
      player.shell.inspect();
      EXPECT_TRUE(redrawn == player.shell.picture()) << window.width << ", " << item;
    }
  }
}

TEST(Question, OffersOneWayOut) {
  TestHost host;
  Player player(host);
  player.open(game_named("quantum"), {.seed = 1});
  player.wait(60);
  player.tap(Key::escape);
  player.click("Rewind");
  at_every_shape(player, [&] {
    EXPECT_TRUE(player.sees("Cancel"));
    EXPECT_FALSE(player.sees("Back"));
  });
}

class ShellScreens : public InEachLanguage {};
INSTANTIATE_TEST_SUITE_P(, ShellScreens, testing::ValuesIn(languages), InEachLanguage::name);

TEST_P(ShellScreens, StoreVolumesAndFullscreen) {
  Player player(host, GetParam());
  player.click("Settings");
  player.tap(Key::down);
  player.tap(Key::left, 20);
  player.tap(Key::down);
  player.tap(Key::right);
  player.click("Off");
  EXPECT_TRUE(player.sees("On"));
  EXPECT_EQ(must(load_settings(host.storage())), (Settings{"", 0, 9, true}));
}

TEST_P(ShellScreens, MuteAndUnmute) {
  Player player(host, GetParam());
  EXPECT_TRUE(player.hears_something());
  player.tap(Key::m);
  player.hears_something();  // The fade.
  EXPECT_FALSE(player.hears_something());
  EXPECT_TRUE(player.sees("Sound off"));
  player.tap(Key::m);
  EXPECT_TRUE(player.sees("Sound on"));
  EXPECT_TRUE(player.hears_something());
}

TEST_P(ShellScreens, StartDespiteDamagedSettingsAndSaySo) {
  host.memory.files["settings.json"] = "oops";
  Player player(host, GetParam());
  EXPECT_TRUE(player.sees("A file is damaged. It has been left as it is."));
  EXPECT_EQ(host.memory.files["settings.json"], "oops");
}

TEST_P(ShellScreens, SayWhichSettingWasResetInThePlayersLanguage) {
  host.memory.files["settings.json"] =
      R"({"format":"quartet-settings","version":1,"shake":0,"speed":50})";
  Player player(host, GetParam());
  const Context& context = player.shell.context();
  EXPECT_TRUE(player.sees("A setting was not understood, and has been reset."));
  EXPECT_TRUE(
      player.sees("settings.json:1: shake: " + context.tr(Phrase("expected true or false"))));
  EXPECT_EQ(context.settings().speed, 50);
}

TEST_P(ShellScreens, QuitOnlyOnPurpose) {
  Player player(host, GetParam());
  player.wait(600);
  player.tap(Key::escape, 5);
  EXPECT_TRUE(player.shell.running());
  player.click("Leave");
  EXPECT_FALSE(player.shell.running());
}

TEST_P(ShellScreens, StayTidyUnderRandomKeysAndClicks) {
  constexpr std::array keys{Key::up,    Key::down,   Key::left, Key::right, Key::enter, Key::enter,
                            Key::space, Key::escape, Key::f2,   Key::r,     Key::p};
  Random random(GetParam().code.front());
  for (const Game* game : all_games()) {
    Player player(host, GetParam());
    player.open(*game);
    for (int deed = 0; deed < 400 && player.shell.running(); ++deed) {
      if (deed % 4 == 0) {
        EXPECT_THAT(player.read(), Not(IsEmpty()));
      }
      const Key key = keys[random.below(keys.size())];
      const Point place{random.below(player.stage().width), random.below(player.stage().height)};
      player.press(key);
      player.wait(random.below(20));
      player.release(key);
      if (random.below(4) > 0) continue;
      player.shell.handle(PointerEvent{PointerEvent::Phase::pressed, place});
      player.shell.handle(PointerEvent{PointerEvent::Phase::released, place});
    }
  }
}

}  // namespace
}  // namespace quartet
