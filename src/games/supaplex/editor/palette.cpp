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

constexpr int palette_places = 16;
constexpr std::string_view standard_palette = ".#:CO*E@^>v<8624";
// A page to a line: the actors, the ports and chips, and the decorations.
constexpr std::string_view classic_palette =
    ".#:CO*E@S%B!Y$T"
    "^>v<URDL|-+[]MW"
    "0123456789?";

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
  places_ = grid(rows_of(area, {toolbox_caption_height, the_rest})[1], palette_places,
                 {toolbox_button_side, toolbox_button_side});
}

int Palette::page_size() const {
  return std::ssize(brushes_) > palette_places ? palette_places - 1 : palette_places;
}
int Palette::page_count() const {
  return (static_cast<int>(brushes_.size()) - 1) / page_size() + 1;
}

std::optional<Brush> Palette::brush_at(Point at) const {
  for (int place = 0; place < page_size(); ++place) {
    const int index = page_ * page_size() + place;
    if (index < std::ssize(brushes_) && places_[place].contains(at)) return brushes_[index];
  }
  return std::nullopt;
}

bool Palette::turn_page_at(Point at) {
  if (page_count() == 1 || !places_.back().contains(at)) return false;
  page_ = (page_ + 1) % page_count();
  return true;
}

Brush Palette::step_from(Brush brush, int step) {
  const auto count = std::ssize(brushes_);
  const auto index = (std::ranges::find(brushes_, brush) - brushes_.begin() + count + step) % count;
  page_ = static_cast<int>(index) / page_size();
  return brushes_[index];
}

void Palette::draw(const Painter& painter, Brush chosen, Point pointer, Ticks time) const {
  painter.text(caption_, painter.tr(name_of_brush(brush_at(pointer).value_or(chosen), is_classic_)),
               {.font = Font::small(), .color = style::accent});
  for (int index = 0; index < page_size(); ++index) {
    const Rect place = places_[index];
    const auto brush = brush_at(place.centre());
    if (brush) draw_brush(painter, place, *brush, is_classic_, brush == chosen, time);
  }
  if (page_count() == 1) return;
  draw_casing(painter.canvas, places_.back().inset(1), ink::night, 2);
  painter.text(places_.back(), fmt::format("{}/{}", page_ + 1, page_count()),
               {.font = Font::small(), .color = ink::blue[4]});
}

}  // namespace quartet::supaplex
