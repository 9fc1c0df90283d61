#include "games/supaplex/editor/map_view.h"

#include <algorithm>
#include <array>
#include <utility>

#include "gfx/shapes.h"
#include "ui/decor.h"

namespace quartet::supaplex {
namespace {

// At 19 px, a new level just fits across an upright phone.
constexpr std::array zoom_sides{4, 8, Tileset::small_side, 19, Tileset::large_side};  // px
// The focus is measured in parts of a cell, so that it suits every zoom. Each side divides this.
constexpr int focus_units_per_cell = 56 * 19;

struct Clipboard {
  Rows rows;
  std::vector<PlacedPort> ports;  // From the top left of `rows`.
};

Clipboard& clipboard_of(const Draft& draft) {
  static std::array<Clipboard, 2> clipboards;
  return clipboards[draft.is_classic() ? 1 : 0];
}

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

// Unlike play, the editor tells a bug from a board, and shows where the standard rules' scissors
// head.
void draw_for_editing(const Easel& easel, const Rows& rows, bool is_classic) {
  Scene scene = still_scene(rows, is_classic);
  for (Piece& piece : scene.pieces) piece.is_active = piece.tile == Tile::bug;
  draw_objects(easel, scene);
  if (is_classic || easel.tiles.side < Tileset::small_side) return;
  for (int index = 0; const Piece& piece : scene.pieces) {
    const Rect cell = Rect::at(easel.corner_of(scene.place_of(index++)), easel.tiles.cell());
    if (is_scissors(piece.tile)) draw_heading_mark(easel.canvas, cell, piece.facing);
  }
}

}  // namespace

void draw_glyph(Canvas& canvas, const Tileset& tiles, Point corner, char glyph, bool is_classic,
                Ticks time) {
  const Rect cell = Rect::at(corner, tiles.cell());
  canvas.fill(cell, ink::black);
  draw_for_editing({canvas, tiles, corner, cell, time}, {{glyph}}, is_classic);
}

int MapView::side() const {
  int largest_fitting = Tileset::small_side;
  for (const int tried : zoom_sides) {
    const Size map = size_of(draft_.rows()) * tried;
    if (map.width <= window_.width && map.height <= window_.height)
      largest_fitting = std::max(largest_fitting, tried);
  }
  return chosen_side_.value_or(largest_fitting);
}

int MapView::units_per_px() const { return focus_units_per_cell / side(); }

bool MapView::can_zoom(int step) const {
  return side() != (step > 0 ? zoom_sides.back() : zoom_sides.front());
}

void MapView::zoom(int step, Point on_stage) {
  if (!can_zoom(step)) return;
  const Point in_map = (on_stage - place().corner()) * units_per_px();
  chosen_side_ = std::ranges::find(zoom_sides, side())[step];
  focus_ = in_map + (window_.centre() - on_stage) * units_per_px();
}

Rect MapView::stage_place(Rect cells) const {
  return Rect::at(place().corner() + cells.corner() * side(), cells.size() * side());
}

Rect MapView::place() const {
  const Size size = size_of(draft_.rows()) * side();
  const Point corner = window_.centre() - focus_ / units_per_px();
  Rect whole = window_.middle(size);
  if (size.width > window_.width)
    whole.x = std::clamp(corner.x, window_.right() - size.width, window_.x);
  if (size.height > window_.height)
    whole.y = std::clamp(corner.y, window_.bottom() - size.height, window_.y);
  return whole;
}

bool MapView::can_scroll() const { return place().overlap(window_) != place(); }

void MapView::scroll_by(Point pixels) {
  focus_ = (window_.centre() - place().corner() + pixels) * units_per_px();
}

Point MapView::cell_at(Point on_stage) const {
  const Rect seen = place().overlap(window_);
  return (Point{std::clamp(on_stage.x, seen.x, seen.right() - 1),
                std::clamp(on_stage.y, seen.y, seen.bottom() - 1)} -
          place().corner()) /
         side();
}

// Clamped, because an undo may have shrunk the map.
Point MapView::cursor() const {
  const auto [width, height] = size_of(draft_.rows());
  return {std::clamp(cursor_.x, 0, width - 1), std::clamp(cursor_.y, 0, height - 1)};
}

void MapView::move_cursor(Point cell) {
  cursor_ = cell;
  cursor_ = cursor();
  const Rect square = stage_place(Rect::at(cursor_, {1, 1}));
  scroll_by({std::min(0, square.x - window_.x) + std::max(0, square.right() - window_.right()),
             std::min(0, square.y - window_.y) + std::max(0, square.bottom() - window_.bottom())});
  if (!anchor_ || stroke_tool() != Tool::pencil) return;
  draft_.set_rows(with_stroke(*anchor_));
  anchor_ = cursor_;
}

Rows MapView::with_stroke(Point from) const {
  Rows rows = draft_.rows();
  paint(rows, cells_of(stroke_tool(), from, cursor(), rows),
        is_erasing_ ? Brush{glyph::empty} : brush);
  return rows;
}

void MapView::start_stroke(bool is_erasing) {
  is_erasing_ = is_erasing;
  draft_.begin_step();
  anchor_ = cursor();
  move_cursor(cursor());
}

Rows MapView::with_paste() const {
  Rows rows = draft_.rows();
  if (can_paste()) paste(rows, clipboard_of(draft_).rows, cursor());
  return rows;
}

void MapView::end_stroke() {
  const std::optional<Point> from = std::exchange(anchor_, std::nullopt);
  if (!from) return;
  if (stroke_tool() == Tool::select) {
    selection_ = spanned_by(*from, cursor());
    copy_selection();
  } else if (stroke_tool() == Tool::paste) {
    std::vector<PlacedPort> ports = clipboard_of(draft_).ports;
    for (PlacedPort& port : ports) port.at = port.at + cursor();
    draft_.set_rows(with_paste(), ports);
  } else {
    draft_.set_rows(with_stroke(*from));
  }
}

void MapView::cancel_stroke() {
  if (std::exchange(anchor_, std::nullopt)) draft_.cancel_step();
}

void MapView::erase() {
  const Rect area =
      (tool == Tool::select ? selection_ : std::nullopt).value_or(Rect::at(cursor(), {1, 1}));
  Rows rows = draft_.rows();
  paste(rows, Rows(area.height, std::string(area.width, glyph::empty)), area.corner());
  draft_.begin_step();
  draft_.set_rows(std::move(rows));
}

void MapView::copy_selection() {
  // An undo may have shrunk the map.
  const Rect area = selection_.value_or(Rect{}).overlap(Rect::at({}, size_of(draft_.rows())));
  if (area.empty()) return;
  Clipboard& clipboard = clipboard_of(draft_) = {copy_of(draft_.rows(), area)};
  for (const auto& [at, switches] : draft_.ports()) {
    if (area.contains(at)) clipboard.ports.push_back({at - area.corner(), switches});
  }
}

bool MapView::can_paste() const { return !clipboard_of(draft_).rows.empty(); }

void MapView::draw_marks(Canvas& canvas) const {
  std::optional<Rect> marked = tool == Tool::select ? selection_ : std::nullopt;
  if (anchor_ && stroke_tool() == Tool::select) marked = spanned_by(*anchor_, cursor());
  if (tool == Tool::paste && can_paste())
    marked = Rect::at(cursor(), size_of(clipboard_of(draft_).rows));
  if (marked) {
    canvas.tint(stage_place(*marked), ink::blue[3], 22);
    draw_outline(canvas, stage_place(*marked), ink::blue[4]);
  }
  const Rect square = stage_place(Rect::at(cursor(), {1, 1}));
  draw_outline(canvas, square.inset(-2), ink::black);
  draw_selection(canvas, square.inset(-1));
}

void MapView::draw(const Painter& painter, Ticks time) const {
  Canvas& canvas = painter.canvas;
  const Rect whole = place();
  const Rect seen = whole.overlap(window_);
  painter.mark_field(seen);
  draw_field_frame(canvas, seen);
  const Canvas::Clip clip(canvas, seen);
  canvas.fill(seen, ink::black);
  for (int y = whole.y; y < seen.bottom(); y += side())
    canvas.fill({seen.x, y, seen.width, 1}, ink::night[1]);
  for (int x = whole.x; x < seen.right(); x += side())
    canvas.fill({x, seen.y, 1, seen.height}, ink::night[1]);

  Rows shown = tool == Tool::paste && !(anchor_ && is_erasing_) ? with_paste() : draft_.rows();
  if (anchor_ && stroke_tool() < Tool::select) shown = with_stroke(*anchor_);
  draw_for_editing({canvas, Tileset::of_side(side()), whole.corner(), window_, time}, shown,
                   draft_.is_classic());
  draw_marks(canvas);
}

}  // namespace quartet::supaplex
