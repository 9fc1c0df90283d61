#include <functional>
#include <map>
#include <set>

#include "games/invaders/battle.h"
#include "games/invaders/bots/bot.h"
#include "games/invaders/model/game.h"
#include "games/invaders/model/records.h"
#include "games/invaders/screens/battle_screen.h"
#include "games/invaders/screens/controls.h"
#include "games/invaders/screens/frontend.h"
#include "games/invaders/view/actors.h"
#include "games/invaders/view/sounds.h"
#include "games/invaders/view/view.h"
#include "support/command.h"
#include "support/play_throughs.h"

namespace quartet::invaders {
namespace {

TEST(InvadersSounds, EachRequiredOneIsMadeByItsEventAndIsNotSilent) {
  std::map<What, const Sound*> heard;
  Battle battle;
  const Pilot<Rules> bot = make_bot(Skill::novice, 1);
  while (battle.state.outcome == Outcome::playing)
    battle.play(1, bot(battle.state).value_or(Input{}));
  // The march is heard only once the swarm is low.
  Battle menaced;
  menaced.unhurt = true;
  while (height_of_swarm(menaced.state) > menacing_height) menaced.play(1);
  for (const Event& event : battle.events) {
    if (is_penalty(event.power) || !heard.emplace(event.what, sound_of(event)).second ||
        sound_of(event) == nullptr)
      continue;
    Mixer mixer;
    play_sounds({event}, menaced.state, mixer);
    std::vector<float> samples(samples_in(100));
    mixer.render(samples);
    EXPECT_GT(std::ranges::max(samples), 0.02F) << static_cast<int>(event.what);
  }
  std::set<const Sound*> distinct{nullptr,
                                  sound_of({.what = What::power_gained, .power = Power::jammed})};
  for (const What what :
       {What::fighter_fired, What::alien_fired, What::fighter_hit, What::alien_killed,
        What::level_cleared, What::power_gained, What::beat, What::bonus_ship_launched}) {
    EXPECT_TRUE(distinct.insert(heard[what]).second) << static_cast<int>(what);
  }
}

TEST(InvadersSounds, IncludeTunesForTheMenuAndTheBoss) {
  TestHost host;
  Context context(host, {});
  EXPECT_EQ(frontend().main_menu(context)->traits().music, &sounds()["menu"]);
  EXPECT_EQ(
      make_battle_screen(context, quartet::Run(start<Rules>(standard_setup(1, 1, boss_level))))
          ->traits()
          .music,
      &sounds()["boss"]);
}

class InvadersControls : public testing::Test {
 protected:
  void send(const auto& event) {
    if (const auto action = mapper_.map(event, Controls::bindings())) controls_.on_action(*action);
  }
  Input take(const Battle& battle) {
    Input all;
    for (int player = 0; player < battle.state.players(); ++player)
      all.of(player) = controls_.take(battle.state, player).of(player);
    return all;
  }

 private:
  ActionMapper mapper_;
  Settings settings_;
  Controls controls_{settings_};
};

TEST_F(InvadersControls, LetTwoPlayersMoveAndFireAtOnce) {
  for (const Key key : {Key::a, Key::space, Key::right, Key::right_ctrl}) send(KeyEvent{key, true});
  EXPECT_EQ(take(Battle(1, 2)), (Input{{true, false, true}, {false, true, true}}));
}

TEST_F(InvadersControls, GiveEachPlayerAPadAndALonePlayerAny) {
  send(ButtonEvent{0, Button::left, true});
  send(ButtonEvent{1, Button::a, true});
  EXPECT_EQ(take(Battle(1, 2)), (Input{{.left = true}, {.fire = true}}));
  EXPECT_EQ(take(Battle(1, 1)), (Input{{.left = true, .fire = true}}));
}

TEST_F(InvadersControls, FollowTheNewerOfTwoHeldDirections) {
  send(KeyEvent{Key::a, true});
  send(KeyEvent{Key::d, true});
  EXPECT_EQ(take(Battle()), (Input{{.right = true}}));
}

TEST_F(InvadersControls, KeepATapOfFireThatCameJustBeforeTheReload) {
  Battle battle;
  battle.play(1, firing).play(30);
  send(KeyEvent{Key::space, true});
  send(KeyEvent{Key::space, false});
  for (int tick = 0; tick < 80; ++tick) battle.play(1, take(battle));
  EXPECT_EQ(battle.count(What::fighter_fired), 2);
}

TEST(InvadersSim, ReportsItsOwnFields) {
  const Json start = Command({"sim", "invaders", "--players", "2"}).summary();
  EXPECT_EQ(start["scores"], Json::parse("[0, 0]"));
  EXPECT_EQ(start["lives"], 3);
  EXPECT_EQ(start["aliens"], third_rules(1, 2).state.aliens.size());
  EXPECT_EQ(start["swarm_y"], swarm_top_y);
  EXPECT_EQ(start["bonus_ships"], 0);
  EXPECT_TRUE(start.at("boss_health").is_null());
  EXPECT_EQ(Command({"sim", "invaders", "--level", "9"}).summary()["boss_health"], 580);
  EXPECT_EQ(Command({"sim", "invaders", "--rules", "2", "--level", "9"}).summary()["boss_health"],
            460);
  EXPECT_EQ(Command({"sim", "invaders", "--rules", "1"}).summary()["aliens"], 60);
  EXPECT_EQ(Command({"sim", "invaders", "--rules", "1", "--level", "9"}).summary()["boss_health"],
            190);
  EXPECT_EQ(Command({"sim", "invaders", "--ticks", "100000"}).summary()["outcome"], "lost");
}

// Plays the expert bot's inputs as key presses. The bot reads `shadow`, a copy of the game that
// gets the same inputs.
void play_as_expert(Player& player, Battle& shadow, const std::function<bool()>& is_done) {
  const Pilot<Rules> bot = make_bot(Skill::expert, 1);
  while (shadow.state.outcome == Outcome::playing && !is_done()) {
    const Input input = bot(shadow.state).value_or(Input{});
    const bool fires = input.first.fire && shadow.fighter().reload_ticks <= 1;
    player.set(Key::a, input.first.left);
    player.set(Key::d, input.first.right);
    if (fires) player.tap(Key::space);
    player.wait(1);
    shadow.play(1, input);
  }
}

class InvadersScreens : public InEachLanguage {
 protected:
  // With the device that was last used.
  static void score_a_little(Player& player) {
    const bool by_pad = player.shell.context().device == Device::gamepad;
    for (int shot = 0; shot < 5; ++shot) {
      by_pad ? player.tap(Button::a) : player.tap(Key::space);
      player.wait(45);
    }
  }

  // Plays until the game is lost and the end screen takes input.
  static void lose(Player& player) {
    score_a_little(player);
    for (int tick = 0; tick < 30'000 && player.shell.top_screen().traits().is_gameplay; ++tick)
      player.wait(1);
    player.wait(ticks_per_second / 2);
    ASSERT_TRUE(player.sees("Play again"));
  }
  HighScores scores(int players) {
    return must(score_boards(Mode::normal)[players - 1].table.load(host.storage()));
  }
};
INSTANTIATE_TEST_SUITE_P(, InvadersScreens, testing::ValuesIn(languages), InEachLanguage::name);

TEST_P(InvadersScreens, OpenOnAMenuThatDigitsPickFrom) {
  Player player(host, GetParam());
  player.open(game());
  EXPECT_TRUE(player.sees("A New Threat"));
  for (const Key key : {Key::three, Key::keypad_three}) {
    player.tap(key);
    EXPECT_TRUE(player.sees("Name"));
    player.tap(Key::escape);
  }
  const auto scores_shown_after = [&](Key key) {
    player.tap(key);
    const auto lines = player.read();
    player.tap(Key::p);
    player.click("Controls");
    player.click("Back");
    player.click("Leave");
    return std::ranges::count_if(lines,
                                 [](const std::string& line) { return line.ends_with(" 000000"); });
  };
  EXPECT_EQ(scores_shown_after(Key::keypad_two), 2);
  EXPECT_EQ(scores_shown_after(Key::one), 1);
  player.tap(Key::down);
  EXPECT_EQ(scores_shown_after(Key::space), 2);
  player.tap(Key::escape);
  EXPECT_TRUE(player.sees("Leave"));
}

TEST_P(InvadersScreens, TakeBothNamesAndLeaveTheOtherTableAlone) {
  Player player(host, GetParam());
  player.open(game(), {.players = 2});
  lose(player);
  player.click("Change the name");
  player.type(" Щукинаъ");
  player.tap(Key::enter);
  player.tap(Key::backspace, 2);
  player.tap(Key::enter);
  player.tap(Key::m);
  player.type("ışİğ \tMmmmmmmm");
  EXPECT_FALSE(player.sees("Sound off"));
  player.tap(Key::enter);
  EXPECT_TRUE(player.sees("Play again"));
  EXPECT_FALSE(host.typing);
  EXPECT_THAT(scores(2).at(0).names, ElementsAre("Щукина", "ışİğ Mmmmm"));
  EXPECT_EQ(host.documents_starting("invaders/scores").size(), 1);
}

TEST_P(InvadersScreens, TakeANameFromAGamepadAloneAndSuggestItNextTime) {
  Player player(host, GetParam());
  player.open(game());
  player.tap(Button::a);
  lose(player);
  for (const Button button : {Button::down, Button::a, Button::a, Button::right, Button::a,
                              Button::a, Button::b, Button::start})
    player.tap(button);
  const std::string name = GetParam().code == "ru" ? "АБ" : "AB";
  EXPECT_EQ(scores(1).at(0).names.at(0), name);
  player.tap(Button::up);
  player.tap(Button::a);
  lose(player);
  player.tap(Button::b);
  EXPECT_TRUE(player.sees("A New Threat"));
  EXPECT_EQ(scores(1).at(1).names.at(0), name);
}

TEST_P(InvadersScreens, TakeANameFromAFingerAlone) {
  Player player(host, GetParam());
  player.open(game(), {.players = 1});
  lose(player);
  player.shell.context().device = Device::touch;
  player.click("Your name");
  if (GetParam().code == "tr") player.click("ABC");
  if (GetParam().code != "ru") player.click("АБВ");
  for (const char* key : {"Я", "Space", "Ю", "Ж", "Erase", "Done", "Leave"}) player.click(key);
  EXPECT_EQ(scores(1).at(0).names.at(0), "Я Ю");
}

TEST_P(InvadersScreens, KeepTheScoreAtOnceAndIgnoreHammeredFire) {
  Player player(host, GetParam());
  player.open(game(), {.players = 1});
  const auto is_over = [&] {
    const std::vector<std::string> kept = host.memory.list("invaders/kept/", ".json");
    return !kept.empty() &&
           host.memory.files[kept.front()].find(R"("outcome":"lost")") != std::string::npos;
  };
  score_a_little(player);
  while (!is_over()) player.wait(1);
  player.hurries = true;
  for (int tick = 0; tick < 85; ++tick) {
    player.tap(Key::enter);
    player.wait(1);
  }
  player.wait(10);
  EXPECT_TRUE(player.sees("Play again"));
  EXPECT_GT(scores(1).at(0).score, 0);
  EXPECT_TRUE(player.sees("A new record!"));
  EXPECT_TRUE(player.hears_something());
}

TEST_P(InvadersScreens, TeachFoursAndNameTheCauseOfALoss) {
  Player player(host, GetParam());
  player.open(game(), {.seed = 1});
  player.press(Key::space);
  player.wait(300);
  EXPECT_TRUE(player.sees("Four of one colour in a row: a bonus"));
  while (player.shell.top_screen().traits().is_gameplay) player.wait(1);
  player.wait(ticks_per_second / 2);
  EXPECT_TRUE(player.sees("The swarm reached the fighters"));
}

TEST_P(InvadersScreens, AnnounceTheNextLevelAndThenTheCarrier) {
  for (const auto& [level, news] : {std::pair(1, "Shoot round drops. Leave the spiked ones."),
                                    std::pair(level_count, "The carrier is coming")}) {
    Player player(host, GetParam());
    player.open(game(), {.seed = 1, .level = level, .rules = 1});
    Battle shadow(level);
    play_as_expert(player, shadow, [&] { return shadow.state.interlude_ticks > 0; });
    player.wait(50);
    EXPECT_TRUE(player.sees(news));
  }
}

TEST_P(InvadersScreens, ShowVictoryOnceTheBossIsBeaten) {
  Player player(host, GetParam());
  player.open(game(), {.seed = 1, .level = boss_level});
  Battle shadow = third_rules(boss_level);
  play_as_expert(player, shadow, [] { return false; });
  ASSERT_EQ(shadow.state.outcome, Outcome::won);
  for (int look = 0; look < 16; ++look) {
    player.wait(46);
    player.read();
  }
  EXPECT_TRUE(player.sees(std::to_string(shadow.fighter().score)));
  EXPECT_TRUE(player.sees("Practice is not ranked"));
  EXPECT_THAT(host.documents_starting("invaders/scores"), IsEmpty());
}

TEST_P(InvadersScreens, ShowAFullTableOfTheLongestNames) {
  const HighScore widest{{"ЩЩЩЩЩЩЩЩЩЩ", "WWWWWWWWWW"}, 99'999'999, 9, true};
  ASSERT_TRUE(score_boards(Mode::normal)[1].table.save(host.storage(),
                                                       HighScores(high_score_count, widest)));
  Player player(host, GetParam());
  const PlayScreen& battle = open_new_run(player, game(), {.players = 2});
  score_a_little(player);
  while (!battle.run().over()) player.wait(1);
  player.wait(200);
  EXPECT_TRUE(player.sees("Not in the top ten this time"));
}

TEST_P(InvadersScreens, SayThatAScoreFileIsCutShortAndKeepIt) {
  const std::string cut = host.memory.files["invaders/scores-2.rules-3.json"] =
      fixture("v1/invaders/scores-2.json").substr(0, 40);
  Player player(host, GetParam());
  EXPECT_TRUE(player.sees("invaders/scores-2.rules-3.json: " +
                          player.shell.context().tr(fail("the file is cut short").value())));
  player.open(game(), {.players = 2});
  lose(player);
  EXPECT_EQ(host.memory.files["invaders/scores-2.rules-3.json.damaged-1"], cut);
  EXPECT_EQ(scores(2).size(), 1);
}

TEST_P(InvadersScreens, SayThatTheDiskIsFullAndLeaveTheOldScoresWhole) {
  const std::string old = host.memory.files["invaders/scores-2.rules-3.json"] =
      fixture("v1/invaders/scores-2.json");
  host.disk_full = true;
  Player player(host, GetParam());
  player.open(game(), {.players = 2});
  lose(player);
  EXPECT_TRUE(player.sees("Could not save. What was saved before is safe."));
  EXPECT_EQ(host.memory.files["invaders/scores-2.rules-3.json"], old);
}

TEST(InvadersMouse, LeadsTheFighterAfterAClickAndToTheMirrorImageWhenReversed) {
  Battle battle;
  const Settings settings;
  Controls controls(settings);
  Fighter& fighter = battle.state.fighters.front();
  const auto x_after = [&](PointerEvent::Phase phase, int x) {
    controls.on_pointer({phase, {x, 200}});
    for (int tick = 0; tick < 80; ++tick) battle.play(1, controls.take(battle.state));
    return to_px(fighter.x);
  };
  EXPECT_EQ(x_after(PointerEvent::Phase::moved, 200), 320);
  EXPECT_NEAR(x_after(PointerEvent::Phase::pressed, 200), 200, 2);
  EXPECT_TRUE(controls.take(battle.state).first.fire);
  fighter.powers = {{Power::reversed, 200}};
  EXPECT_NEAR(x_after(PointerEvent::Phase::released, 250), 390, 2);
  EXPECT_EQ(controls.take(battle.state), Input{});
}

}  // namespace
}  // namespace quartet::invaders
