#include <filesystem>

#include "app/games.h"
#include "hosts/sdl/local_disk.h"
#include "support/player.h"
#include "support/scratch_folder.h"

namespace quartet {
namespace {

class ScratchDisk : public LocalDisk {
 public:
  std::string downloads() const override { return folder.path("files"); }

  ScratchFolder folder;
};

class FilePicker : public InEachLanguage {
 protected:
  FilePicker() {
    std::filesystem::create_directories(disk.folder.path("files/runs"));
    disk.folder.write("files/Уровень.txt", "title: Mine\n@*E");
    disk.folder.write("files/runs/best.json", fixture("v1/short-replays/bricks.json"));
    host.files_outside = &disk;
  }

  ScratchDisk disk;
};
INSTANTIATE_TEST_SUITE_P(, FilePicker, testing::ValuesIn(languages), InEachLanguage::name);

TEST_P(FilePicker, GoesIntoFoldersAndOpensAReplayInEitherShapeOfWindow) {
  for (const Size window : {Size{844, 390}, Size{390, 844}}) {
    Player player(host, GetParam());
    player.shell.handle(WindowResized{window});
    player.click("Replays");
    player.click("Open a file");
    player.click("runs/");
    EXPECT_THAT(player.read(), Contains(testing::EndsWith("files/runs")));
    player.click("best.json");
    player.wait(30);
    EXPECT_TRUE(player.sees("Verified"));
  }
}

TEST_P(FilePicker, ImportsALevelAndStaysOpenForOneThatHasGone) {
  Player player(host, GetParam());
  player.open(*must(find_game(all_games(), "supaplex")));
  player.click("Level editor");
  player.tap(Key::down, 2);
  EXPECT_TRUE(player.sees("Choose a level's file, or drop one on the window."));
  const std::string gone = disk.folder.write("files/gone.txt", "@E");
  player.tap(Key::enter);
  std::filesystem::remove(gone);
  player.click("gone.txt");
  EXPECT_TRUE(player.sees("This file cannot be opened."));
  player.click("Уровень.txt");
  EXPECT_TRUE(player.sees("Mine"));
}

}  // namespace
}  // namespace quartet
