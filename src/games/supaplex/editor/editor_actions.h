#pragma once

#include <array>

#include "games/supaplex/editor/tools.h"
#include "input/bindings.h"

// What the editor can be told to do.

namespace quartet::supaplex {

/// In the order of `Tool`.
inline constexpr std::array<Action, 8> tool_actions{{{"pencil"},
                                                     {"line"},
                                                     {"rectangle"},
                                                     {"fill"},
                                                     {"select"},
                                                     {"paste"},
                                                     {"pick"},
                                                     {"test_from"}}};
constexpr Action action_of(Tool tool) { return tool_actions[static_cast<int>(tool)]; }

inline constexpr Action next_tool_action{"next_tool"};
inline constexpr Action previous_object_action{"previous_object"};
inline constexpr Action next_object_action{"next_object"};
inline constexpr Action erase_cell_action{"erase"};
inline constexpr Action copy_action{"copy"};
inline constexpr Action cut_action{"cut"};
inline constexpr Action mirror_left_right_action{"mirror_left_right"};
inline constexpr Action mirror_up_down_action{"mirror_up_down"};
inline constexpr Action undo_action{"undo"};
inline constexpr Action redo_action{"redo"};
inline constexpr Action zoom_in_action{"zoom_in"};
inline constexpr Action zoom_out_action{"zoom_out"};
inline constexpr Action pan_action{"pan"};
inline constexpr Action solve_action{"solve"};
inline constexpr Action test_action{"test"};
// These two do at the cursor what their tools do, with no need to choose the tool first.
inline constexpr Action pick_here_action{"pick_here"};
inline constexpr Action test_here_action{"test_here"};
// Finger-sized buttons for every object and tool do not fit, so these two open pickers.
inline constexpr Action objects_action{"objects"};
inline constexpr Action tools_action{"tools"};

}  // namespace quartet::supaplex
