#include "games/supaplex/view/layout.h"

#include <algorithm>
#include <utility>

#include "games/supaplex/view/art.h"
#include "games/supaplex/view/thumbnail.h"
#include "gfx/font.h"
#include "ui/layout.h"

namespace quartet::supaplex {
namespace {

// All in px.
constexpr int view_margin = 4;
constexpr int panel_rim = 7;
constexpr int part_gap = 3;
constexpr int part_width = 96;
constexpr int label_height = 16;
constexpr int title_height = 24;
constexpr int counter_height = 39;
constexpr int line_height = 18;  // Of the clock, the gear and a key hint.
constexpr int prompt_count = 4;

}  // namespace

ViewLayout::ViewLayout(Rect room, const Stage& stage, const Scene& scene, bool has_lesson) {
  const Size field = scene.size * Tileset::large_side;
  if (stage.is_upright()) {
    place_above(room.inset(view_margin), has_lesson);
  } else {
    place_beside(room.inset(view_margin), field);
  }
  is_large = field.width > window.width || field.height > window.height;
  if (stage.is_upright()) {
    fill_strip(scene);
  } else {
    fill_column(scene, has_lesson, !stage.is_for_touch());
  }
}

Rect ViewLayout::prompt_place(int row) const {
  return prompts.empty() ? Rect() : prompts.strip(row * line_height, line_height);
}

// The two grow no larger than the level needs, so that the panel stays next to a small one.
void ViewLayout::place_beside(Rect room, Size field) {
  constexpr int panel_width = part_width + 2 * panel_rim;
  constexpr Size least = Rect::at({}, least_view_size.wide).inset(view_margin).size();
  const Rect both =
      centred(room, {up_to(std::max(least.width, field.width + view_margin + panel_width)),
                     up_to(std::max(least.height, field.height + 2))});
  const auto [left, right] = columns_of(both, {the_rest, panel_width}, view_margin);
  window = left.inset(0, 1);
  panel = right;
}

void ViewLayout::fill_column(const Scene& scene, bool has_lesson, bool has_prompts) {
  const Rect inner = panel.inset(panel_rim);
  int top = 0;
  const auto take = [&](int height, int gap = part_gap) {
    return inner.strip(std::exchange(top, top + height + gap), height);
  };
  label = take(label_height, 1);
  title = take(title_height, 2);
  counter = take(counter_height);
  clock = take(line_height);
  if (scene.gear) gear = take(line_height);

  constexpr int prompts_height = prompt_count * line_height;
  if (has_prompts) prompts = inner.strip(inner.height + 2 - prompts_height, prompts_height);
  const int bottom = has_prompts ? prompts.y - inner.y - 4 : inner.height;
  const bool has_map_prompt = has_prompts && is_large;
  const int advice_height = (has_lesson ? 7 : 5) * Font::small().glyph_size().height;
  const int map_height =
      bottom - top - part_gap - advice_height - (has_map_prompt ? line_height : 0);
  const Size map_size = small_map_place(scene.size, inner.strip(0, map_height).inset(1)).size();
  map = take(map_size.height + 2).middle(map_size);
  if (has_map_prompt) map_prompt = take(line_height - part_gap);
  advice = inner.strip(top, bottom - top);
}

// A lesson gets two lines of the normal font, and a warning two of the small one.
void ViewLayout::place_above(Rect room, bool has_lesson) {
  constexpr int panel_height = counter_height + part_gap + line_height + 2 * panel_rim;
  const int advice_height = 2 * (has_lesson ? Font::normal() : Font::small()).glyph_size().height;
  const auto [top, middle, rest] =
      rows_of(room, {panel_height, advice_height, the_rest}, view_margin);
  panel = top;
  advice = middle;
  window = rest;
}

void ViewLayout::fill_strip(const Scene& scene) {
  const auto [left, middle, right] =
      columns_of(panel.inset(panel_rim), {{64, 124}, at_least(126), part_width}, 2 * part_gap);
  map = small_map_place(scene.size, left.inset(1));
  const auto [first, second, third] =
      rows_of(middle, {label_height, title_height, scene.gear ? line_height : 0}, 1);
  label = first;
  title = second;
  gear = centred(third, {part_width});
  counter = right.strip(0, counter_height);
  clock = right.strip(counter_height + part_gap, line_height);
}

}  // namespace quartet::supaplex
