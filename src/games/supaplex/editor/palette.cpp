#include "games/supaplex/editor/palette.h"

#include <algorithm>
#include <array>

#include "games/supaplex/editor/editor_layout.h"
#include "games/supaplex/editor/map_view.h"
#include "gfx/shapes.h"
#include "ui/decor.h"
#include "ui/layout.h"

namespace quartet::supaplex {
namespace {

constexpr std::string_view standard_palette = ".#:CO*E@^>v<8624";
// As it stands beside the map. The dummy comes last.
constexpr std::string_view classic_palette =
    ".#:CO*"
    "E@S%B!"
    "Y$T|-+"
    "^>v<[]"
    "URDLMW"
    "012345"
    "6789?";

}  // namespace

Phrase name_of_brush(Brush brush, bool is_classic) {
  // In the order of `Tile`.
  constexpr std::array names{
      Phrase("Empty"),         Phrase("Wall"),           Phrase("Board"),
      Phrase("Chip"),          Phrase("Stone"),          Phrase("Electron"),
      Phrase("Exit door"),     Phrase("Hero"),           Phrase("Right scissors"),
      Phrase("Left scissors"), Phrase("Empty"),          Phrase("Orange disk"),
      Phrase("Yellow disk"),   Phrase("Red disk"),       Phrase("Terminal"),
      Phrase("Bug"),           Phrase("Wisp"),           Phrase("Port"),
      Phrase("Special port"),  Phrase("Two-way port"),   Phrase("Four-way port"),
      Phrase("Half a chip"),   Phrase("Decorated wall"), Phrase("Invisible wall")};
  return brush.is_dummy ? Phrase("Dummy")
                        : names[static_cast<int>(piece_of(brush.glyph, is_classic).tile)];
}

void draw_brush(const Painter& painter, Rect place, Brush brush, bool is_classic, bool is_chosen,
                Ticks time) {
  Canvas& canvas = painter.canvas;
  painter.describe(place, painter.tr(name_of_brush(brush, is_classic)));
  fill_rounded(canvas, place.inset(1), ink::night[2], 2);
  const Tileset& tiles = place.height > Tileset::large_side ? Tileset::large() : Tileset::small();
  const Rect cell = place.middle(tiles.cell());
  draw_glyph(canvas, tiles, cell.corner(), brush.glyph, is_classic, is_chosen ? time : 0);
  if (brush.is_dummy) canvas.tint(cell, ink::black, 45);
  if (is_chosen) draw_selection(canvas, place);
}

Palette::Palette(bool is_classic) : is_classic_(is_classic) {
  for (const char each : is_classic ? classic_palette : standard_palette)
    brushes_.push_back({each});
  if (is_classic) brushes_.push_back({glyph::hero, /*is_dummy=*/true});
}

void Palette::move_to(Rect area) {
  caption_ = area.strip(0, 12);
  constexpr Length side{least_object_side, toolbox_button_side};
  places_ = grid(rows_of(area, {toolbox_caption_height, the_rest})[1],
                 static_cast<int>(brushes_.size()), {side, side});
}

std::optional<Brush> Palette::brush_at(Point at) const {
  for (std::size_t index = 0; index < places_.size(); ++index) {
    if (places_[index].contains(at)) return brushes_[index];
  }
  return std::nullopt;
}

Brush Palette::step_from(Brush brush, int step) const {
  const auto count = std::ssize(brushes_);
  return brushes_[(std::ranges::find(brushes_, brush) - brushes_.begin() + count + step) % count];
}

void Palette::draw(const Painter& painter, Brush chosen, Point pointer, Ticks time) const {
  painter.text(caption_, painter.tr(name_of_brush(brush_at(pointer).value_or(chosen), is_classic_)),
               {.font = Font::small(), .color = style::accent});
  for (std::size_t index = 0; index < places_.size(); ++index)
    draw_brush(painter, places_[index], brushes_[index], is_classic_, brushes_[index] == chosen,
               time);
}

}  // namespace quartet::supaplex
