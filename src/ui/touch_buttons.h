#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "gfx/canvas.h"
#include "input/bindings.h"
#include "ui/painter.h"
#include "ui/style.h"

namespace quartet {

/// An on-screen button of a game. The game's layout keeps it clear of the playfield.
struct TouchButton {
  Action action;
  std::string_view icon;  ///< A sprite of assets/shell/touch.txt.
  Rect place;
};

/// A game's stage, shared between its view and its buttons.
struct TouchLayout {
  Rect room;
  std::vector<TouchButton> buttons;
};

/// Adds two buttons that share `strip`, for going left and right.
void add_steering(std::vector<TouchButton>& buttons, Rect strip, Action left, Action right);

/// Tracks which finger is on which button. A finger may slide from one button to another.
class Fingers {
 public:
  bool has(int finger) const { return actions_.contains(finger); }
  bool hold(Action action) const;

  /// These functions return the action releases and presses that the change causes.
  std::vector<ActionEvent> move(int finger, Point at, std::span<const TouchButton> buttons);
  std::vector<ActionEvent> lift(int finger);
  std::vector<ActionEvent> lift_all();

 private:
  std::map<int, Action> actions_;
};

void draw_touch_buttons(const Painter& painter, std::span<const TouchButton> buttons,
                        const Fingers& fingers);

const Canvas& touch_icon(std::string_view name);

}  // namespace quartet
