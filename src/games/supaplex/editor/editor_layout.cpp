#include "games/supaplex/editor/editor_layout.h"

#include <algorithm>

#include "ui/layout.h"

namespace quartet::supaplex {
namespace {

constexpr int editor_margin = 4;
constexpr int toolbox_padding = 7;
constexpr int toolbox_gap = 2;
constexpr int toolbox_column = 4 * toolbox_button_side;
constexpr int counts_height = 27;
constexpr int palette_height = toolbox_caption_height + 4 * toolbox_button_side;
constexpr int mouse_buttons_height = toolbox_caption_height + 3 * toolbox_button_side;
constexpr int least_finger_button = 32;  // Has room for a large tile.
constexpr int key_hints_height = 5 * key_hint_height;

// A finger gets six buttons, two abreast, and three prompts.
EditorLayout with_toolbox_beside(Rect room, int finger) {
  const int width = std::max(toolbox_column, 2 * finger) + 2 * toolbox_padding;
  const auto [map, toolbox] = columns_of(room, {the_rest, width}, editor_margin);
  const bool is_for_touch = finger > 0;
  const auto [palette, buttons, level, prompts] =
      rows_of(toolbox.inset(toolbox_padding),
              {is_for_touch ? 0 : palette_height, is_for_touch ? 3 * finger : mouse_buttons_height,
               the_rest, is_for_touch ? 3 * finger : key_hints_height},
              toolbox_gap);
  const auto [counts, remark] = rows_of(level, {counts_height, the_rest}, 1);
  return {map.inset(0, 1), toolbox, palette, buttons, counts, remark, prompts, finger};
}

// A finger gets a row of buttons and a row of prompts.
EditorLayout with_toolbox_below(Rect room, int finger) {
  const int controls_height = finger > 0 ? 2 * finger : palette_height;
  const int height = counts_height + toolbox_gap + controls_height + 2 * toolbox_padding;
  const auto [map, toolbox] = rows_of(room, {the_rest, height}, editor_margin);
  const auto [level, controls] =
      rows_of(toolbox.inset(toolbox_padding), {counts_height, the_rest}, toolbox_gap);
  const auto [counts, remark] = columns_of(level, {toolbox_column, the_rest}, editor_margin);
  if (finger > 0) {
    const auto [buttons, prompts] = rows_of(controls, {finger, finger});
    return {map, toolbox, {}, buttons, counts, remark, prompts, finger};
  }
  const auto [palette, buttons, prompts] = columns_of(
      controls, {toolbox_column, at_least(toolbox_column), toolbox_column}, editor_margin);
  return {map,
          toolbox,
          palette,
          buttons.strip(0, mouse_buttons_height),
          counts,
          remark,
          prompts.strip(toolbox_caption_height, key_hints_height)};
}

}  // namespace

EditorLayout editor_layout(const Stage& stage) {
  const Rect room = stage.inset(editor_margin);
  const int finger = stage.is_for_touch() ? stage.target(least_finger_button) : 0;
  return stage.is_upright() ? with_toolbox_below(room, finger) : with_toolbox_beside(room, finger);
}

}  // namespace quartet::supaplex
