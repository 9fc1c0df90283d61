#pragma once

#include "support/player.h"

namespace quartet {

/// As in a browser, which has the phone's own keyboard.
class PhoneHost : public TestHost {
 public:
  bool ask_for_text(const TextRequest& /*request*/) override { return true; }
  bool can_quit() const override { return false; }
};

/// `density` is the window's pixels per CSS pixel.
inline void expect_targets_to_suit_a_finger(const Player& player, int density) {
  constexpr double least_css_pixels = 44;
  const double css_per_px =
      1.0 * player.shell.viewport().place.width / player.stage().width / density;
  for (const Rect target : player.shell.targets()) {
    SCOPED_TRACE(fmt::format("a target of {}x{} at {}, {}", target.width, target.height, target.x,
                             target.y));
    EXPECT_GE(std::min(target.width, target.height) * css_per_px, least_css_pixels - 0.05);
    EXPECT_TRUE(target.overlap(player.stage()) == target) << "it is not wholly on the stage";
  }
}

}  // namespace quartet
