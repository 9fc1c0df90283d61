#ifdef __linux__

#include <fcntl.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <thread>

#include "hosts/sdl/folder_storage.h"
#include "model/table_record.h"
#include "store/autosaves.h"
#include "store/replays.h"
#include "support/checks.h"
#include "support/player.h"
#include "support/scratch_folder.h"
#include "text/json.h"

namespace quartet {
namespace {

// How many more calls succeed before one fails. Negative once the failure has happened.
std::atomic<int> calls_until_failure = -1;

bool disk_fails() {
  if (calls_until_failure < 0) return false;
  if (calls_until_failure-- > 0) return false;
  errno = ENOSPC;
  return true;
}

}  // namespace
}  // namespace quartet

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker's names.
extern "C" {
std::FILE* __real_fopen(const char* path, const char* mode);
std::size_t __real_fwrite(const void* bytes, std::size_t size, std::size_t count, std::FILE* file);
int __real_fflush(std::FILE* file);
int __real_fsync(int descriptor);

std::FILE* __wrap_fopen(const char* path, const char* mode) {
  return quartet::disk_fails() ? nullptr : __real_fopen(path, mode);
}
std::size_t __wrap_fwrite(const void* bytes, std::size_t size, std::size_t count, std::FILE* file) {
  return __real_fwrite(bytes, size, quartet::disk_fails() ? count / 2 : count, file);
}
int __wrap_fflush(std::FILE* file) { return quartet::disk_fails() ? EOF : __real_fflush(file); }
int __wrap_fsync(int descriptor) { return quartet::disk_fails() ? -1 : __real_fsync(descriptor); }

// The C++ library calls `rename` internally, where the linker's --wrap cannot intercept it.
int rename(const char* __old, const char* __new) noexcept {
  return quartet::disk_fails() ? -1 : renameat(AT_FDCWD, __old, AT_FDCWD, __new);
}
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

namespace quartet {
namespace {

class DiskHost : public HeadlessHost {
 public:
  explicit DiskHost(const ScratchFolder& folder) : storage_(folder.path()) {}
  Storage& storage() override { return storage_; }

 private:
  FolderStorage storage_;
};

const Game& bricks_game() { return game_named("bricks"); }

Replay replay_scoring(int score) {
  Replay replay = must(parse_replay({"", fixture("v1/short-replays/bricks.json")}));
  replay.flags = {};
  replay.result.score = score;
  replay.seal = seal_of(replay);
  return replay;
}

TableRecord record_scoring(int score) {
  return {bricks_game().boards.front(), replay_scoring(score), std::to_string(score)};
}

// All the program's files are written in one of these ways.
void write_everything(Context& context, int version) {
  context.set_volumes(version, version);
  context.check(record_scoring(version).store(context));
  Autosaver autosaver(context.host.storage(), bricks_game().rule_sets, "a");
  for (const auto mode : {Autosaver::WriteMode::wait_for_disk, Autosaver::WriteMode::in_background})
    context.check(autosaver.save({replay_scoring(version), std::make_shared<Json>(0)}, mode));
  context.check(
      add_recent_replay(context.host.storage(), replay_scoring(version), bricks_game().rule_sets));
}

TEST(FailingDisk, AtAnyStepOfAnyWriteLeavesTheOldOrTheNewDataWhole) {
  int steps = 0;
  for (bool has_failed = true; has_failed; ++steps) {
    const ScratchFolder folder;
    DiskHost host(folder);
    Context context(host, {});
    write_everything(context, 1);
    calls_until_failure = steps;
    write_everything(context, 2);
    has_failed = calls_until_failure.exchange(-1) < 0;

    SCOPED_TRACE(steps);
    for (const std::string& name : folder.names()) {
      if (std::filesystem::is_directory(folder.path(name))) continue;
      EXPECT_THAT(name, testing::ContainsRegex("json(.copy)?$"));
      EXPECT_TRUE(Json::accept(contents_of(folder.path(name)))) << name;
    }
    EXPECT_THAT(must(load_settings(host.storage())).music_volume, testing::AnyOf(1, 2));
    EXPECT_EQ(must(bricks_game().boards.front().table.load(host.storage())).back().score, 1);
    // An autosave that could not be read just then is left alone, and gets a second file beside it.
    const Autosaves saved = load_autosaves(host.storage(), bricks_game().rule_sets);
    EXPECT_THAT(saved.runs, Contains(testing::Field(&Autosave::file, "bricks/kept/a.json")));
    EXPECT_THAT(saved.errors, IsEmpty());
  }
  EXPECT_GT(steps, 50);
}

TEST(TwoCopies, EnteringScoresAtOnceLoseNone) {
  const ScratchFolder folder;
  const auto enter_five = [&](int first) {
    DiskHost host(folder);
    Context context(host, {});
    for (int score = first; score < first + 5; ++score) {
      TableRecord record = record_scoring(score);
      EXPECT_TRUE(record.store(context));
      record.rename({"Name"});
      EXPECT_TRUE(record.store(context));
    }
  };
  std::thread other(enter_five, 10);
  enter_five(20);
  other.join();
  DiskHost host(folder);
  EXPECT_EQ(must(bricks_game().boards.front().table.load(host.storage())).size(), 10);
  EXPECT_EQ(record_replay_files(host.storage(), "bricks").size(), 10);
}

}  // namespace
}  // namespace quartet

#endif
