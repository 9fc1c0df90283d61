#pragma once

#include <algorithm>
#include <functional>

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

/// Turns or resizes the window. A game pauses when it is turned, and is then continued.
inline void reshape(Player& player, Size window, int density = 1) {
  const int depth = player.shell.depth();
  player.shell.handle(WindowResized{window * density, 1.0 * density});
  if (player.shell.depth() > depth) player.shell.handle(BackPressed{});
}

/// Checks that the screen fits windows of many shapes, with keys and with a finger, and calls
/// `check` in each. It leaves the player with an upright phone.
inline void at_every_shape(Player& player, const std::function<void()>& check = [] {}) {
  for (const bool by_touch : {false, true}) {
    for (const Size window : {Size{320, 480},
                              {360, 640},
                              {375, 553},
                              {820, 1180},
                              {640, 360},
                              {844, 390},
                              {1024, 768},
                              {1366, 768},
                              {2560, 1080},
                              {390, 844}}) {
      SCOPED_TRACE(fmt::format("{}x{}, touch {}", window.width, window.height, by_touch));
      player.uses_finger = by_touch;
      player.shell.context().device = by_touch ? Device::touch : Device::keyboard;
      reshape(player, window, by_touch ? 2 : 1);
      check();
      player.read();
      EXPECT_EQ(std::ranges::count(player.shell.picture().pixels(), Color{}), 0);
      for (const Rect target : player.shell.targets()) {
        EXPECT_GE(std::min(target.width, target.height), player.stage().least_target)
            << "at " << target.x << ", " << target.y;
        EXPECT_EQ(target.overlap(player.stage()), target);
      }
    }
  }
}

inline Rect field_on(Player& player) {
  const std::vector<DrawnText> drawn = player.shell.inspect();
  const auto field = std::ranges::find(drawn, DrawnText::Role::field, &DrawnText::role);
  return field == drawn.end() ? Rect{} : field->area;
}

}  // namespace quartet
