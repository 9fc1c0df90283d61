#include "games/supaplex/editor/map_view.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>
#include <vector>

#include "gfx/shapes.h"
#include "ui/decor.h"

namespace quartet::supaplex {
namespace {

// At 19 px, a new level just fits across an upright phone.
constexpr std::array zoom_sides{4, 8, Tileset::small_side, 19, Tileset::large_side};  // px
// A classic level has tiles of this size across the narrowest phone.
constexpr int least_legible_side = 5;  // px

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

// The whole map shows, unless its tiles would be too small to tell apart.
int MapView::opening_side() const {
  const auto [width, height] = size_of(draft_.rows());
  const int fitting = std::min(window_.width / width, window_.height / height);
  if (fitting < least_legible_side) return Tileset::small_side;
  if (fitting < Tileset::small_side) return fitting;
  return *std::prev(std::ranges::upper_bound(zoom_sides, fitting));
}

// A map that opens with shrunken tiles has no smaller ones, and is one step from tiles to draw on.
std::optional<int> MapView::side_after_zoom(int step) const {
  std::vector<int> sides(zoom_sides.begin(), zoom_sides.end());
  if (opening_side() < Tileset::small_side) {
    std::erase_if(sides, [](int each) { return each < Tileset::small_side; });
    sides.insert(sides.begin(), opening_side());
  }
  if (step < 0) std::ranges::reverse(sides);
  const auto next =
      std::ranges::find_if(sides, [&](int each) { return (each - side()) * step > 0; });
  return next == sides.end() ? std::nullopt : std::optional(*next);
}

void MapView::zoom(int step, Point on_stage) {
  const std::optional<int> next = side_after_zoom(step);
  if (!next) return;
  focus_ = (on_stage - place().corner()) * *next / side() + window_.centre() - on_stage;
  focus_side_ = *next;
  chosen_side_ = next == opening_side() ? std::nullopt : next;
}

Rect MapView::stage_place(Rect cells) const {
  return Rect::at(place().corner() + cells.corner() * side(), cells.size() * side());
}

Rect MapView::place() const {
  const Size size = size_of(draft_.rows()) * side();
  const Point corner = window_.centre() - focus_ * side() / focus_side_;
  Rect whole = window_.middle(size);
  if (size.width > window_.width)
    whole.x = std::clamp(corner.x, window_.right() - size.width, window_.x);
  if (size.height > window_.height)
    whole.y = std::clamp(corner.y, window_.bottom() - size.height, window_.y);
  return whole;
}

bool MapView::can_scroll() const { return place().overlap(window_) != place(); }

void MapView::scroll_by(Point pixels) {
  focus_ = window_.centre() - place().corner() + pixels;
  focus_side_ = side();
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
  } else if (uses_brush(stroke_tool())) {
    draft_.set_rows(with_stroke(*from));
  }
}

void MapView::cancel_stroke() {
  if (std::exchange(anchor_, std::nullopt)) draft_.cancel_step();
}

void MapView::erase() {
  const Rect area = selection().value_or(Rect::at(cursor(), {1, 1}));
  Rows rows = draft_.rows();
  paste(rows, Rows(area.height, std::string(area.width, glyph::empty)), area.corner());
  draft_.begin_step();
  draft_.set_rows(std::move(rows));
}

// An undo may have shrunk the map under a selection.
Rect MapView::on_map(Rect cells) const {
  return cells.overlap(Rect::at({}, size_of(draft_.rows())));
}

std::optional<Rect> MapView::selection() const {
  if (tool != Tool::select) return std::nullopt;
  const Rect area = on_map(anchor_ && !is_erasing_ ? spanned_by(*anchor_, cursor()) : selection_);
  return area.empty() ? std::nullopt : std::optional(area);
}

void MapView::copy_selection() {
  const Rect area = on_map(selection_);
  if (area.empty()) return;
  Clipboard& clipboard = clipboard_of(draft_) = {copy_of(draft_.rows(), area)};
  for (const auto& [at, switches] : draft_.ports()) {
    if (area.contains(at)) clipboard.ports.push_back({at - area.corner(), switches});
  }
}

bool MapView::can_paste() const { return !clipboard_of(draft_).rows.empty(); }

void MapView::mirror_selection(Mirror mirror) {
  if (stroke_tool() == Tool::select) end_stroke();
  const std::optional<Rect> area = selection();
  if (!area) return;
  mirror_area(draft_, *area, mirror);
  copy_selection();
}

void MapView::draw_marks(Canvas& canvas) const {
  std::optional<Rect> marked = selection();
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
  if (anchor_ && uses_brush(stroke_tool())) shown = with_stroke(*anchor_);
  draw_for_editing({canvas, Tileset::of_side(side()), whole.corner(), window_, time}, shown,
                   draft_.is_classic());
  draw_marks(canvas);
}

}  // namespace quartet::supaplex
