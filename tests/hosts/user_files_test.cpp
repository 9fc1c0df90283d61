#include <filesystem>

#include "hosts/sdl/local_disk.h"
#include "support/checks.h"
#include "support/scratch_folder.h"

namespace quartet {
namespace {

class UserFile : public testing::Test {
 protected:
  using Allowed = std::filesystem::perms;

  ScratchFolder scratch;
  LocalDisk disk;
};

TEST_F(UserFile, IsWrittenThroughSymbolicLinksEvenIfItDoesNotExistYet) {
  std::filesystem::create_directory(scratch.path("real"));
  std::filesystem::create_symlink("real/level.txt", scratch.path("near"));
  std::filesystem::create_symlink(scratch.path("near"), scratch.path("far"));
  for (const char* bytes : {"first", "second"}) {
    EXPECT_TRUE(disk.write(scratch.path("far"), bytes));
    EXPECT_EQ(contents_of(scratch.path("real/level.txt")), bytes);
  }
  EXPECT_TRUE(std::filesystem::is_symlink(scratch.path("far")));
  EXPECT_TRUE(std::filesystem::is_symlink(scratch.path("near")));
}

TEST_F(UserFile, ThatIsALinkToItselfIsRefused) {
  std::filesystem::create_symlink("loop", scratch.path("loop"));
  EXPECT_THAT(error_of(disk.write(scratch.path("loop"), "new")), StartsWith("cannot be written"));
}

TEST_F(UserFile, KeepsItsPermissions) {
  const std::string file = scratch.write("level.txt", "old");
  for (const Allowed allowed : {Allowed::owner_read | Allowed::owner_write, Allowed::all}) {
    std::filesystem::permissions(file, allowed);
    EXPECT_TRUE(disk.write(file, "new"));
    EXPECT_EQ(std::filesystem::status(file).permissions(), allowed);
  }
}

TEST_F(UserFile, ThatIsReadOnlyIsLeftAlone) {
  const std::string file = scratch.write("level.txt", "old");
  std::filesystem::permissions(file, Allowed::owner_read);
  EXPECT_THAT(error_of(disk.write(file, "new")), StartsWith("cannot be written"));
  EXPECT_EQ(contents_of(file), "old");
}

TEST_F(UserFile, MayHaveTheLongestNameThatTheSystemAllows) {
  for (const std::size_t length : {249, 255}) {
    const std::string file = scratch.path(std::string(length, 'n'));
    EXPECT_TRUE(disk.write(file, "new"));
    EXPECT_EQ(contents_of(file), "new");
  }
  EXPECT_EQ(scratch.names().size(), 2);
}

}  // namespace
}  // namespace quartet
