#include "app/headless_run.h"
#include "model/unfinished_runs.h"
#include "store/autosaves.h"
#include "support/checks.h"
#include "support/player.h"
#include "text/json.h"

namespace quartet {
namespace {

class Access : public InEachLanguage {
 protected:
  static void open(Player& player, const char* id, const SetupOptions& options) {
    player.open(game_named(id), options);
  }

  Json kept_state(Player& player, const char* id) {
    player.shell.handle(FocusLost{});
    return *load_autosaves(host.storage(), game_named(id).rule_sets).runs.at(0).save.state;
  }
};
INSTANTIATE_TEST_SUITE_P(, Access, testing::ValuesIn(languages), InEachLanguage::name);

TEST_P(Access, EveryTableOfControlsFitsAndStartsWithNoClash) {
  for (const Size window : {Size{844, 390}, Size{390, 844}}) {
    Player player(host, GetParam());
    player.shell.handle(WindowResized{window});
    player.click("Settings");
    player.click("Controls");
    for (const auto& [name, icon, bindings] : player.shell.context().control_sets) {
      player.click(name.english());
      player.read();
      player.tap(Key::up);
      player.tap(Key::escape);
      for (const Binding& binding : bindings) {
        for (const Device device : {Device::keyboard, Device::gamepad}) {
          EXPECT_LE(controls_of(binding, device).size(), controls_per_action);
          for (const Control control : controls_of(binding, device))
            EXPECT_EQ(find_conflict(bindings, binding, control), nullptr) << binding.action.name;
        }
      }
    }
  }
}

TEST_P(Access, KeysAndButtonsOfBothPlayersCanBeReboundSwappedAndRestored) {
  {
    Player player(host, GetParam());
    open(player, "invaders", {.players = 2});
    player.tap(Key::escape);
    player.click("Controls");
    player.tap(Key::enter);
    player.read();
    player.tap(Key::right);
    EXPECT_TRUE(player.sees("Already in use"));
    player.click("Swap them");
    player.tap(Key::down, 5);
    player.tap(Key::right, 2);
    player.tap(Key::enter);
    EXPECT_TRUE(player.sees(player.shell.context().tr(Phrase("Press a button… {0}"), 6)));
    player.tap(Button::x);
    EXPECT_FALSE(player.sees("Already in use"));
  }
  Player player(host, GetParam());
  open(player, "invaders", {.players = 2});
  player.press(Key::right);
  player.press(Key::a);
  player.tap(Button::x, 1);
  player.wait(5);
  const Json state = kept_state(player, "invaders");
  EXPECT_LT(state["fighters"]["velocity"][0], 0);
  EXPECT_GT(state["fighters"]["velocity"][1], 0);
  EXPECT_EQ(state["bullets"]["player"], Json::array({1}));

  player.click("Controls");
  player.click("Defaults");
  player.click("Restore them");
  EXPECT_THAT(must(load_settings(host.storage())).controls, IsEmpty());
}

TEST(Rebinding, NeverLeavesAClashInATable) {
  for_any_seed([](Random& random) {
    Rebindings choices;
    for (int change = 0; change < 20; ++change) {
      const Bindings before = rebound(menu_bindings(), choices);
      rebind(choices, before, before[random.below(6)], Device::keyboard, random.below(2),
             static_cast<Key>(random.between(76, 82)));
    }
    const Bindings after = rebound(menu_bindings(), choices);
    for (const Binding& binding : after) {
      RC_ASSERT(std::ssize(binding.keys) <= controls_per_action);
      for (const Key key : binding.keys) RC_ASSERT(find_conflict(after, binding, key) == nullptr);
    }
  });
}

TEST_P(Access, ControlsOpenOnTheGameInHand) {
  Player player(host, GetParam());
  open(player, "invaders", {.seed = 1});
  player.tap(Key::escape);
  player.click("Settings");
  player.click("Controls");
  player.tap(Key::enter);
  EXPECT_TRUE(player.sees("Player 2: fire"));
}

TEST_P(Access, ASlowedGameRunsSlowerAndIsPractice) {
  Player player(host, GetParam());
  player.click("Settings");
  player.click("Accessibility");
  player.tap(Key::up);
  player.tap(Key::left, 9);
  EXPECT_TRUE(player.sees("Slowed runs are not ranked"));
  player.tap(Key::escape, 2);
  open(player, "quantum", {.seed = 1});
  player.wait(100);
  EXPECT_EQ(kept_state(player, "quantum")["tick"], 50);
  EXPECT_FALSE(load_autosaves(host.storage(), game_named("quantum").rule_sets)
                   .runs.at(0)
                   .save.replay.flags.sets_record());
}

TEST(CalmSettings, KeepThePictureFromShakingAndFlashing) {
  // The first hit on a fighter shakes the screen and tints it.
  const auto picture_of_a_hit = [](EffectOptions effect_options) {
    auto headless = must(HeadlessRun::start(game_named("invaders"), {}, {}, {.effects = true}));
    while (Json::parse(headless.summary())["lives"] != 2) headless.idle();
    Canvas canvas(LeastSize().wide);
    const Translator tr(languages.front());
    headless.draw({.canvas = canvas, .tr = tr, .effect_options = effect_options});
    return canvas;
  };
  const Canvas calm = picture_of_a_hit({});
  EXPECT_FALSE(picture_of_a_hit({.shake = true}) == calm);
  EXPECT_NE(picture_of_a_hit({.flashing = true}).at({3, 200}), calm.at({3, 200}));
}

TEST_P(Access, ADamagedFileIsKeptAsideAndItsLastGoodCopyIsUsed) {
  Player(host).shell.context().set_volumes(3, 4);
  host.memory.files["settings.json"] = "{\"form";
  Player player(host, GetParam());
  EXPECT_TRUE(player.sees("A file was lost or damaged. Its last good copy is now in use."));
  EXPECT_EQ(player.shell.context().settings().music_volume, 3);
  EXPECT_EQ(host.memory.files["settings.json.damaged-1"], "{\"form");
  EXPECT_EQ(host.memory.files["settings.json"], host.memory.files["settings.json.copy"]);
}

TEST(StoredFiles, OfKeptRunsAndOfReboundControlsOpenWhole) {
  TestHost host;
  host.memory.files["settings.json"] = fixture("v1/settings-with-controls.json");
  Player player(host);
  EXPECT_EQ(player.shell.context().rebound(menu_bindings()).front().keys.front(), Key::q);
  for (const Game* game : all_games()) {
    host.memory.files[fmt::format("{}/kept/a.json", game->id())] =
        fixture(fmt::format("v2/kept/{}.json", game->id()));
    EXPECT_EQ(error_of(quartet::Run::load(autosaves_of(player.shell.context(), *game).at(0).save,
                                          game->rule_sets)),
              "no error");
  }
}

TEST_P(Access, TheKeysThatInvadersShowsAtItsStartAreThePlayersOwn) {
  Player player(host, GetParam());
  player.shell.context().change_settings([](Settings& settings) {
    settings.controls = {{"invaders.fire", {static_cast<std::uint16_t>(Key::z)}}};
  });
  open(player, "invaders", {.players = 1});
  EXPECT_THAT(player.read(), testing::Contains("Z"));
  EXPECT_THAT(player.read(), Not(testing::Contains("Space")));
}

TEST_P(Access, AMouseAloneCanPauseEveryWideGame) {
  for (const char* id : {"supaplex", "quantum", "invaders"}) {
    Player player(host, GetParam());
    open(player, id, {.level = 1});
    player.wait(200);
    player.point(PointerEvent::Phase::moved, player.stage().centre());
    player.click("Pause");
    EXPECT_TRUE(player.sees("Continue")) << id;
  }
}

}  // namespace
}  // namespace quartet
