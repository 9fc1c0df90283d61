#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "games/supaplex/editor/map_view.h"
#include "games/supaplex/files/solution_check.h"
#include "input/bindings.h"

// The editor's side panel.

namespace quartet::supaplex {

inline constexpr std::string_view palette_glyphs = ".#:CO*E@^>v<8624";

inline constexpr std::array<Action, 4> tool_actions{
    {{"pencil"}, {"line"}, {"rectangle"}, {"fill"}}};
inline constexpr Action undo_action{"undo"};
inline constexpr Action redo_action{"redo"};
inline constexpr Action pan_action{"pan"};
inline constexpr Action solve_action{"solve"};

/// The glyph of the palette entry at that point, or nullopt if there is none.
std::optional<char> palette_glyph_at(Point at);
/// The action of the button at that point, or `Action{}` if there is none.
Action toolbox_action_at(Point at);

/// The rectangle for prompt number `row` of `count`, at the bottom of the panel.
Rect toolbox_prompt_place(int row, int count);

/// If `pointer` is over a button, the caption names that button.
void draw_toolbox(const Painter& painter, const Draft& draft, SolutionStatus solution,
                  const MapView& map_view, bool panning, Point pointer, Ticks time);

}  // namespace quartet::supaplex
