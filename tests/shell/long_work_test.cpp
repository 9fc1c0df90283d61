#include <filesystem>

#include "hosts/sdl/files.h"
#include "hosts/sdl/folder_storage.h"
#include "run/share_code.h"
#include "store/settings.h"
#include "support/backups.h"
#include "support/scratch_folder.h"
#include "ui/progress_dialog.h"

namespace quartet {
namespace {

using FileMap = std::map<std::string, std::string>;

FileMap many_levels(int count, const std::string& title) {
  FileMap files;
  for (int number = 1; number <= count; ++number)
    files[fmt::format("supaplex/levels/level-{:03}.txt", number)] =
        fmt::format("title: {} {}\n@E\n", title, number);
  return files;
}

bool shows_a_percentage(Player& player) {
  return std::ranges::any_of(
      player.read(), [](const std::string& line) { return line.find('%') != std::string::npos; });
}

class FolderHost : public HeadlessHost {
 public:
  explicit FolderHost(const std::string& path) : folder(path_of(path)) {}
  Storage& storage() override { return folder; }
  // A few steps fit in a frame.
  std::chrono::microseconds uptime() const override { return 400 * HeadlessHost::uptime(); }

  FolderStorage folder;
};

TEST(Backup, CarriesAnEmptyFileAndALargeOneWhole) {
  Random random(1);
  std::string noise;
  while (noise.size() < 600'000) noise += static_cast<char>(random.below(256));
  const FileMap files{{"supaplex/levels/empty.txt", ""}, {"supaplex/packs/a.pack", noise}};
  TestHost host;
  ASSERT_TRUE(restores(host, back_up_files(files)));
  for (const auto& [name, bytes] : files) EXPECT_TRUE(host.memory.files.at(name) == bytes) << name;
}

TEST(Backup, OfTheFirstFormatOpensWithTheBadStreamThatItHadForAnEmptyFile) {
  TestHost host;
  EXPECT_TRUE(restores(host, {"backup.json", fixture("v1/backup-with-empty-file.json")}));
  EXPECT_EQ(host.memory.files.at("supaplex/levels/empty.txt"), "");
}

TEST(Backup, MayBeLargerThanAnyStoredFile) {
  Random random(1);
  std::string noise(13 << 20, '\0');
  for (char& byte : noise) byte = static_cast<char>(random.below(256));
  const TextFile backup = back_up_files({{"supaplex/packs/a.pack", noise}});
  ASSERT_GT(backup.bytes.size(), max_stored_bytes);
  TestHost host;
  ASSERT_TRUE(restores(host, backup));
  EXPECT_TRUE(host.memory.files.at("supaplex/packs/a.pack") == noise);
}

TEST(Backup, NeverChangesTheGameSpeed) {
  MemoryStorage slow;
  must(save_settings(slow, {.speed = 50}));
  TestHost host;
  ASSERT_TRUE(restores(host, back_up_files(slow.files)));
  EXPECT_EQ(must(load_settings(host.storage())).speed, full_speed);
}

class LongWork : public InEachLanguage {};
INSTANTIATE_TEST_SUITE_P(, LongWork, testing::ValuesIn(languages), InEachLanguage::name);

TEST_P(LongWork, OfABackupShowsItsProgressAndCanBeLeft) {
  host.memory.files = many_levels(2000, "A");
  Player player(host, GetParam());
  start_backup(player);
  EXPECT_TRUE(shows_a_percentage(player));
  player.tap(Key::escape);
  EXPECT_TRUE(player.sees("No backup was made."));
  EXPECT_THAT(host.exported, IsEmpty());
}

TEST(Backup, ThatSucceedsTakesDownTheWordThatNoneWasMade) {
  TestHost host;
  Player player(host);
  player.shell.context().notices.post({"No backup was made.", "you stopped it"});
  run_job(player.shell.context(), Phrase("Backing up"), std::make_unique<Job>(host.storage()),
          [](const Result<>& /*done*/) { return Go{}; });
  EXPECT_FALSE(player.sees("No backup was made."));
}

TEST_P(LongWork, OfARestoreCanBeStoppedAndIsCompletedByTheNext) {
  const TextFile backup = back_up_files(many_levels(2000, "A"));
  {
    Player player(host, GetParam());
    player.take_phone({360, 640});
    start_restore(player, backup);
    EXPECT_TRUE(shows_a_percentage(player));
    player.click("Stop");
    EXPECT_TRUE(player.sees("Not everything was restored. Keep the backup."));
  }
  EXPECT_LT(host.memory.list("supaplex/levels/", "").size(), 2000U);
  EXPECT_TRUE(restores(host, backup));
  EXPECT_EQ(host.memory.list("supaplex/levels/", "").size(), 2000U);
}

TEST_P(LongWork, OfCheckingACodeShowsItsProgress) {
  const Game& game = game_named("supaplex");
  quartet::Run run(must(game.start({})));
  while (run.status().ticks < 5000) run.step(no_input);
  Player player(host, GetParam());
  player.shell.handle(PasteEvent{must(code_of_run(run.replay(0), game.rule_sets, ""))});
  EXPECT_TRUE(shows_a_percentage(player));
}

TEST(TwoRestoresAtOnce, LoseNoLevelAndDoubleNone) {
  for (const auto& [second_title, levels] : {std::pair("B", 60U), std::pair("A", 40U)}) {
    const ScratchFolder scratch;
    FolderHost one(scratch.path());
    FolderHost other(scratch.path());
    for (const auto& [name, text] : many_levels(20, "Ours")) must(one.folder.write(name, text));
    Player first(one);
    Player second(other);
    start_restore(first, back_up_files(many_levels(20, "A")));
    start_restore(second, back_up_files(many_levels(20, second_title)));
    while (first.sees("Stop") || second.sees("Stop")) {
      first.wait(1);
      second.wait(1);
    }
    EXPECT_EQ(one.folder.list("supaplex/levels/", ".txt").size(), levels);
  }
}

TEST(FolderStorage, ChangesNothingWhileAnotherCopyKeepsTheLock) {
  const ScratchFolder scratch;
  FolderStorage ours(path_of(scratch.path()));
  FolderStorage theirs(path_of(scratch.path()));
  must(ours.write("a.json", "old"));
  auto their_lock = theirs.lock();
  {
    const auto our_lock = ours.lock();
    EXPECT_THAT(error_of(ours.write("a.json", "new")), HasSubstr("another copy of Quartet"));
    ours.remove("a.json");
  }
  EXPECT_EQ(must(ours.read("a.json")), "old");
  their_lock.reset();
  const auto our_lock = ours.lock();
  EXPECT_TRUE(ours.write("a.json", "new"));
}

TEST(FolderStorage, ClearsStaleTemporaryFilesOfEveryKind) {
  namespace fs = std::filesystem;
  const ScratchFolder scratch;
  fs::create_directories(scratch.path("supaplex/packs/id"));
  for (const char* name :
       {"supaplex/a.txt.0123abcd.tmp", "supaplex/packs/id/1.json.0123abcd.tmp", "notes.tmp"})
    fs::last_write_time(scratch.write(name, ""),
                        fs::file_time_type::clock::now() - std::chrono::hours(2));
  scratch.write("supaplex/new.txt.0123abcd.tmp", "");
  const FolderStorage storage(path_of(scratch.path()));
  EXPECT_THAT(scratch.names(), ElementsAre("notes.tmp", "supaplex", "supaplex/new.txt.0123abcd.tmp",
                                           "supaplex/packs", "supaplex/packs/id"));
}

}  // namespace
}  // namespace quartet
