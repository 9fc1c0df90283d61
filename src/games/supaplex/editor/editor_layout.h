#pragma once

#include "ui/stage.h"

namespace quartet::supaplex {

/// The side of an object's or a tool's button, for a mouse.
inline constexpr int toolbox_button_side = 24;
/// Objects get buttons as small as this, where there are many.
inline constexpr int least_object_side = 18;
inline constexpr int toolbox_caption_height = 14;
inline constexpr int key_hint_height = 14;
inline constexpr int status_line_height = 14;

/// Where the editor's parts are. The toolbox is beside the map, or below it on an upright stage,
/// and the map gets all the rest.
struct EditorLayout {
  Rect map;
  Rect status;  ///< One line over the map, or two under it on an upright stage.
  Rect toolbox;
  Rect palette;  ///< With its caption. Empty for a finger, which gets a picker instead.
  Rect buttons;  ///< For a mouse, with a caption over them.
  Rect prompts;
  int finger = 0;  ///< The side of a button for a finger. It is 0 for any other device.

  bool is_for_touch() const { return finger > 0; }
};

EditorLayout editor_layout(const Stage& stage);

}  // namespace quartet::supaplex
