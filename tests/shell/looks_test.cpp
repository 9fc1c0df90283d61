// Compares screens with the pictures in tests/looks/, so that a change to the look is seen and
// meant.

#include <stb_image.h>

#include <filesystem>
#include <memory>

#include "app/opening.h"
#include "gfx/png.h"
#include "shell/sharing/sending.h"
#include "support/days.h"
#include "support/play_throughs.h"

namespace quartet {
namespace {

// Backdrops are painted with sines, whose last bit may differ from one processor to another.
constexpr int most_different_pixels = 12;

Canvas read_picture(const std::string& file) {
  const std::string png = contents_of(file);
  Size size;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> rgb(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()),
                            static_cast<int>(png.size()), &size.width, &size.height, nullptr, 3),
      stbi_image_free);
  if (!rgb) return {};
  Canvas picture(size);
  for (int index = 0; index < size.area(); ++index) {
    const stbi_uc* const pixel = rgb.get() + std::ptrdiff_t{3} * index;
    picture.plot({index % size.width, index / size.width},
                 ink::ramp(pixel[0] * 0x10000 + pixel[1] * 0x100 + pixel[2])[0]);
  }
  return picture;
}

int count_differences(const Canvas& one, const Canvas& other) {
  if (one.size() != other.size()) return one.size().area();
  int count = 0;
  for (std::size_t index = 0; index < one.pixels().size(); ++index)
    count += one.pixels()[index] == other.pixels()[index] ? 0 : 1;
  return count;
}

class Looks : public testing::Test {
 protected:
  Looks() : player(stocked(host)) {}

  void expect_look(const std::string& name) {
    player.read();
    const Canvas& picture = player.shell.picture();
    const int differences =
        count_differences(picture, read_picture("tests/looks/" + name + ".png"));
    if (differences <= most_different_pixels) return;
    std::filesystem::create_directories("build/looks");
    std::ofstream("build/looks/" + name + ".png", std::ios::binary) << encode_png(picture);
    ADD_FAILURE() << differences << " pixels have changed. Look at build/looks/" << name
                  << ".png, and if that is what you meant, copy it to tests/looks/.";
  }

  // The last second is played on the screen, so that its effects show.
  void play_until(const std::string& file, Ticks tick) {
    const Replay replay = must(parse_replay({file, fixture(file)}));
    const Game& game = game_named(replay.game);
    const InputLog inputs = replay.inputs.value_or(InputLog());
    quartet::Run run(must(start_of(replay, game.rule_sets)));
    while (run.status().ticks < tick - ticks_per_second) run.step(inputs.at(run.status().ticks));
    player.shell.open(shown(game).play(player.shell.context(), std::move(run)));
    player.tap(Key::space);
    player.wait(ticks_per_second);
  }

  void follow(std::initializer_list<const char*> labels) {
    for (const char* label : labels) player.click(label);
    player.wait(30);
  }

  TestHost host;
  Player player;

 private:
  static TestHost& stocked(TestHost& host) {
    host.memory.files = released_files();
    host.clock = 1'798'274'400;  // The day of the folder's daily challenges.
    return host;
  }
};

TEST_F(Looks, OfTheLauncherAndItsScreensAreAsPictured) {
  player.wait(200);
  expect_look("launcher");
  for (const auto& [label, name] : {std::pair("Goals", "goals"), std::pair("Replays", "replays"),
                                    std::pair("Settings", "settings")}) {
    follow({label});
    expect_look(name);
    player.tap(Key::escape);
  }
}

TEST_F(Looks, OfADayWithAFriendAreAsPictured) {
  host.clock = 1'799'064'000;  // The day of the friend's link.
  player.shell.handle(PasteEvent{fixture("codes/day.txt")});
  for (const char* game : {"quantum", "invaders"}) {
    finish_event(player, game_named(game), Skill::expert);
    if (game == std::string_view("invaders")) expect_look("daily-result");
    player.click("Done");
  }
  player.wait(10 * ticks_per_second);
  expect_look("daily");
}

TEST_F(Looks, OfSupaplexAreAsPictured) {
  player.open(game_named("supaplex"));
  follow({});
  expect_look("supaplex-menu");
  follow({"New game"});
  expect_look("supaplex-levels");
  play_until("rules-1/supaplex-level-28.json", 900);
  expect_look("supaplex-play");
  player.tap(Key::escape);
  expect_look("pause");
  player.open(game_named("supaplex"),
              {.level_file = TextFile{"jumble", fixture("classic/jumble.txt")}});
  follow({});
  expect_look("supaplex-classic");
  must(prepare_editing(TextFile{"own", "@:O*\n:v.E"}, std::nullopt))(player.shell);
  expect_look("supaplex-editor");
}

TEST_F(Looks, OfQuantumRaceAreAsPictured) {
  player.open(game_named("quantum"));
  follow({});
  expect_look("quantum-menu");
  follow({"Trials"});
  expect_look("quantum-trials");
  play_until("rules-2/quantum-win.json", 4500);
  expect_look("quantum-play");
}

TEST_F(Looks, OfInvadersAreAsPictured) {
  player.open(game_named("invaders"));
  follow({});
  expect_look("invaders-menu");
  follow({"High scores", "Next table"});
  expect_look("high-scores");
  play_until("rules-2/invaders-two-players-win.json", 6330);
  expect_look("invaders-play");
  play_until("rules-2/invaders-two-players-win.json", 14800);
  expect_look("invaders-boss");
}

TEST_F(Looks, OfBricksAreAsPictured) {
  play_until("rules-2/bricks-level-14.json", 200);
  expect_look("bricks-play");
  play_stored_run(player, "rules-2/bricks-loss.json");
  follow({});
  expect_look("bricks-game-over");
}

TEST_F(Looks, OfResultsAndTheirSharingAreAsPictured) {
  play_stored_run(player, "rules-2/invaders-loss.json");
  follow({});
  expect_look("end-screen");
  follow({"Watch the replay"});
  player.wait(300);
  player.tap(Key::space);
  expect_look("viewer");
  const Replay run = must(parse_replay({"run", fixture("v1/short-replays/bricks.json")}));
  share_run(player.shell.context(), game_named("bricks"), run, "Ada");
  player.shell.handle(PasteEvent{host.clipboard});
  player.wait(200);
  expect_look("challenge");
}

TEST_F(Looks, OnAPhoneAreAsPictured) {
  player.take_phone({390, 844});
  expect_look("phone-launcher");
  player.take_phone({844, 390});
  follow({"Settings"});
  expect_look("phone-settings");
  player.open(game_named("supaplex"), {.level = 9});
  follow({});
  expect_look("phone-supaplex");
}

}  // namespace
}  // namespace quartet
