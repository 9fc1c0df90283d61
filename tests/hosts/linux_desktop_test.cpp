#include "hosts/sdl/linux_desktop.h"

#include "support/checks.h"
#include "support/scratch_folder.h"

namespace quartet {
namespace {

bool is_off_with(const std::string& folder, const std::string& name, const std::string& bytes) {
  const ScratchFolder config;
  std::filesystem::create_directories(config.path(folder));
  config.write(folder + "/" + name, bytes);
  return turns_animations_off(config.path());
}

TEST(LinuxDesktop, TurnsAnimationsOffInTheSettingsOfGtkOrKde) {
  EXPECT_TRUE(is_off_with("gtk-3.0", "settings.ini", "[Settings]\ngtk-enable-animations = 0\n"));
  EXPECT_TRUE(is_off_with("gtk-4.0", "settings.ini", "[Settings]\ngtk-enable-animations=false"));
  EXPECT_FALSE(is_off_with("gtk-3.0", "settings.ini", "[Settings]\n#gtk-enable-animations=0\n"));
  EXPECT_TRUE(is_off_with(".", "kdeglobals", "[KDE]\nAnimationDurationFactor=0\n"));
  EXPECT_FALSE(is_off_with(".", "kdeglobals", "[KDE]\nAnimationDurationFactor=0.5\n"));
}

TEST(LinuxDesktop, TurnsAnimationsOffInGnomesDatabase) {
  const std::string off = fixture("dconf/animations-false.gvdb");
  EXPECT_TRUE(is_off_with("dconf", "user", off));
  EXPECT_FALSE(is_off_with("dconf", "user", fixture("dconf/animations-true.gvdb")));
  for (std::size_t size = 0; size < off.size(); size += 7)
    EXPECT_NO_THROW(is_off_with("dconf", "user", off.substr(0, size)));
}

}  // namespace
}  // namespace quartet
