#pragma once

#include "games/supaplex/scene/scene.h"
#include "ui/stage.h"

namespace quartet::supaplex {

/// The least room for a level in play. The wide one shows 37×25 cells of the small tiles.
inline constexpr LeastSize least_view_size{.upright = {320, 336}};

/// Where the field and the parts of the panel go. The panel stands at the right of the field, or
/// lies above it if the stage is upright.
struct ViewLayout {
  ViewLayout() = default;
  ViewLayout(Rect room, const Stage& stage, const Scene& scene, bool has_lesson);

  /// The place of one of the panel's four key hints. It is empty if the panel has none.
  Rect prompt_place(int row) const;

  Rect window;            ///< The most that the field may cover.
  bool is_large = false;  ///< Whether the level is too large for the window at the large size.

  Rect panel;
  Rect label;
  Rect title;
  Rect counter;
  Rect clock;
  Rect gear;  ///< Empty but for the classic rules.
  Rect map;
  Rect advice;
  Rect prompts;
  Rect map_prompt;

 private:
  void place_beside(Rect room, Size field);
  void fill_column(const Scene& scene, bool has_lesson, bool has_prompts);
  void place_above(Rect room, bool has_lesson);
  void fill_strip(const Scene& scene);
};

}  // namespace quartet::supaplex
