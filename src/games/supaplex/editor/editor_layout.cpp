#include "games/supaplex/editor/editor_layout.h"

#include <algorithm>

#include "ui/layout.h"

namespace quartet::supaplex {
namespace {

constexpr int editor_margin = 4;
constexpr int toolbox_padding = 7;
constexpr int toolbox_gap = 2;
constexpr int least_finger_button = 32;  // Has room for a large tile.
constexpr Size key_hints_size{96, 5 * key_hint_height};

constexpr int captioned(int height) { return toolbox_caption_height + height; }

// The classic objects stand six abreast. A wider toolbox would cost a new level its largest tiles.
// A finger gets six buttons, two abreast, and three prompts.
EditorLayout with_toolbox_beside(Rect room, int finger) {
  const int width = std::max(6 * least_object_side, 2 * finger) + 2 * toolbox_padding;
  const auto [field, toolbox] = columns_of(room, {the_rest, width}, editor_margin);
  // Below the map, the status would show through a dialog's key hints.
  const auto [status, map] = rows_of(field, {status_line_height, the_rest}, toolbox_gap);
  const Rect inside = toolbox.inset(toolbox_padding);
  if (finger > 0) {
    const auto [buttons, spare, prompts] = rows_of(inside, {3 * finger, the_rest, 3 * finger});
    return {map, status, toolbox, {}, buttons, prompts, finger};
  }
  const auto [palette, buttons, spare, prompts] =
      rows_of(inside,
              {captioned(7 * least_object_side), captioned(4 * toolbox_button_side), the_rest,
               key_hints_size.height},
              toolbox_gap);
  return {map, status, toolbox, palette, buttons, prompts};
}

// A finger gets a row of buttons and a row of prompts. A mouse gets the objects across the top.
EditorLayout with_toolbox_below(Rect room, int finger) {
  const int upper_height = finger > 0 ? finger : captioned(3 * least_object_side);
  const int lower_height = finger > 0 ? finger : key_hints_size.height;
  const int height = upper_height + lower_height + 2 * toolbox_padding;
  const auto [map, status, toolbox] =
      rows_of(room, {the_rest, 2 * status_line_height, height}, editor_margin);
  const auto [upper, lower] = rows_of(toolbox.inset(toolbox_padding), {upper_height, lower_height});
  if (finger > 0) return {map, status, toolbox, {}, upper, lower, finger};
  const auto [buttons, prompts] =
      columns_of(lower, {8 * toolbox_button_side, key_hints_size.width}, editor_margin);
  return {map, status, toolbox, upper, buttons, prompts};
}

}  // namespace

EditorLayout editor_layout(const Stage& stage) {
  const Rect room = stage.inset(editor_margin);
  const int finger = stage.is_for_touch() ? stage.target(least_finger_button) : 0;
  return stage.is_upright() ? with_toolbox_below(room, finger) : with_toolbox_beside(room, finger);
}

}  // namespace quartet::supaplex
