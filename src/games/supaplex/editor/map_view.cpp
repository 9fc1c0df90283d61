#include "games/supaplex/editor/map_view.h"

#include <algorithm>
#include <array>
#include <utility>

#include "gfx/shapes.h"
#include "ui/decor.h"

namespace quartet::supaplex {
namespace {

// Scissors look nearly the same in opposite directions, so an arrow shows their heading.
void draw_heading_mark(Canvas& canvas, Rect cell, Direction heading) {
  const Point along = offset(heading);
  const Point across{along.y, along.x};
  const Point tip = cell.centre() + along * (cell.width / 2 + 1);
  for (const auto& [depth, color] : {std::pair(4, ink::black), std::pair(3, ink::yellow[1])}) {
    for (int row = 0; row < depth; ++row) {
      const Point middle = tip - along * (row + 3 - depth);
      draw_line(canvas, middle - across * row, middle + across * row, color);
    }
  }
}

}  // namespace

void draw_static_map(const Scene& scene, const Rows& rows) {
  const State state{.grid = Grid::of(rows)};
  draw_objects(scene, state);
  for (int index = 0; const Cell& cell : state.grid.cells) {
    const Point corner = scene.corner_of(state.grid.place_of(index++));
    if (cell.kind == Kind::hero) scene.canvas.draw(scene.tiles.sheet["hero_idle"][0], corner);
    if (is_scissors(cell.kind))
      draw_heading_mark(scene.canvas, Rect::at(corner, scene.tiles.cell()), cell.heading);
  }
}

void draw_glyph(Canvas& canvas, const Tileset& tiles, Point corner, char glyph, Ticks time) {
  canvas.fill(Rect::at(corner, tiles.cell()), ink::black);
  draw_static_map({canvas, tiles, corner, Rect::at(corner, tiles.cell()), time}, {{glyph}});
}

Rect MapView::place() const {
  const Size size = size_of(draft_.rows()) * tiles().side;
  Rect whole = field_window.middle(size);
  if (size.width > field_window.width)
    whole.x = field_window.x - std::clamp(scroll_.x, 0, size.width - field_window.width);
  if (size.height > field_window.height)
    whole.y = field_window.y - std::clamp(scroll_.y, 0, size.height - field_window.height);
  return whole;
}

bool MapView::can_scroll() const { return place().overlap(field_window) != place(); }

void MapView::scroll_by(Point pixels) {
  scroll_ = field_window.corner() - place().corner() + pixels;
}

Point MapView::cell_at(Point on_stage) const {
  const Rect seen = place().overlap(field_window);
  return (Point{std::clamp(on_stage.x, seen.x, seen.right() - 1),
                std::clamp(on_stage.y, seen.y, seen.bottom() - 1)} -
          place().corner()) /
         tiles().side;
}

// Clamped, because an undo may have shrunk the map.
Point MapView::cursor() const {
  const auto [width, height] = size_of(draft_.rows());
  return {std::clamp(cursor_.x, 0, width - 1), std::clamp(cursor_.y, 0, height - 1)};
}

void MapView::move_cursor(Point cell) {
  cursor_ = cell;
  cursor_ = cursor();
  const Rect square = Rect::at(place().corner() + cursor_ * tiles().side, tiles().cell());
  scroll_by(
      {std::min(0, square.x - field_window.x) + std::max(0, square.right() - field_window.right()),
       std::min(0, square.y - field_window.y) +
           std::max(0, square.bottom() - field_window.bottom())});
  if (!anchor_ || stroke_tool() != Tool::pencil) return;
  draft_.set_rows(with_stroke(*anchor_));
  anchor_ = cursor_;
}

Rows MapView::with_stroke(Point from) const {
  Rows rows = draft_.rows();
  paint(rows, cells_of(stroke_tool(), from, cursor(), rows), is_erasing_ ? '.' : glyph);
  return rows;
}

void MapView::start_stroke(bool is_erasing) {
  is_erasing_ = is_erasing;
  draft_.begin_step();
  anchor_ = cursor();
  move_cursor(cursor());
}

void MapView::end_stroke() {
  if (anchor_) draft_.set_rows(with_stroke(*anchor_));
  anchor_.reset();
}

void MapView::erase() {
  Rows rows = draft_.rows();
  paint(rows, std::array{cursor()}, '.');
  draft_.begin_step();
  draft_.set_rows(std::move(rows));
}

void MapView::draw(Canvas& canvas, Ticks time) const {
  const Rect whole = place();
  const Rect seen = whole.overlap(field_window);
  const int side = tiles().side;
  draw_field_frame(canvas, seen);
  const Canvas::Clip clip(canvas, seen);
  canvas.fill(seen, ink::black);
  for (int y = whole.y; y < seen.bottom(); y += side)
    canvas.fill({seen.x, y, seen.width, 1}, ink::night[1]);
  for (int x = whole.x; x < seen.right(); x += side)
    canvas.fill({x, seen.y, 1, seen.height}, ink::night[1]);
  draw_static_map({canvas, tiles(), whole.corner(), field_window, time},
                  anchor_ ? with_stroke(*anchor_) : draft_.rows());
  const Rect square = Rect::at(whole.corner() + cursor() * side, tiles().cell());
  draw_outline(canvas, square.inset(-2), ink::black);
  draw_selection(canvas, square.inset(-1));
}

}  // namespace quartet::supaplex
