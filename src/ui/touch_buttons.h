#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "gfx/canvas.h"
#include "input/bindings.h"
#include "ui/style.h"

namespace quartet {

// A game that is played by touch gets a gutter on each side of the stage for its buttons, so that
// neither buttons nor thumbs cover the stage.

inline constexpr int gutter_width = 84;
inline constexpr Rect stage_with_gutters = stage.inset(-gutter_width, 0);

struct TouchButton {
  Action action;
  std::string_view icon;  ///< A sprite of assets/shell/touch.txt.
  Rect place;             ///< In stage coordinates, though it lies outside the stage.
};

enum class Gutter : std::uint8_t { left, right };

/// A strip across the whole width of a gutter.
constexpr Rect in_gutter(Gutter gutter, int top, int height) {
  return {gutter == Gutter::left ? stage_with_gutters.x : stage.right(), top, gutter_width, height};
}

/// Adds two buttons that share `strip`, for going left and right.
void add_steering(std::vector<TouchButton>& buttons, Rect strip, Action left, Action right);
TouchButton pause_button();

/// Tracks which finger is on which button. A finger may slide from one button to another.
class Fingers {
 public:
  bool has(int finger) const { return actions_.contains(finger); }
  bool hold(Action action) const;

  /// Each returns the action releases and presses that the change causes.
  std::vector<ActionEvent> move(int finger, Point at, std::span<const TouchButton> buttons);
  std::vector<ActionEvent> lift(int finger);
  std::vector<ActionEvent> lift_all();

 private:
  std::map<int, Action> actions_;
};

/// `canvas` must cover `stage_with_gutters`.
void draw_gutters(Canvas& canvas, std::span<const TouchButton> buttons, const Fingers& fingers);

const Canvas& touch_icon(std::string_view name);

}  // namespace quartet
