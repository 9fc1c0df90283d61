#pragma once

#include <optional>

#include "games/supaplex/editor/draft.h"
#include "games/supaplex/view/view.h"

namespace quartet::supaplex {

/// The editor's view of the map: the cursor, the scrolling and the stroke in progress.
class MapView {
 public:
  explicit MapView(Draft& draft) : draft_(draft) {}

  Tool tool = Tool::pencil;
  char glyph = '#';

  /// The cell at that point of the stage, or the nearest visible cell.
  Point cell_at(Point on_stage) const;
  bool covers(Point on_stage) const { return place().overlap(field_window).contains(on_stage); }
  bool can_scroll() const;
  void scroll_by(Point pixels);

  Point cursor() const;
  /// Scrolls to keep the cursor visible, and continues a pencil stroke if one is in progress.
  void move_cursor(Point cell);

  bool in_stroke() const { return anchor_.has_value(); }
  bool stroke_has_length() const { return anchor_ != cursor(); }
  void begin_stroke() { start_stroke(/*is_erasing=*/false); }
  /// A pencil stroke of empty cells, whatever tool and object are chosen.
  void begin_erasing() { start_stroke(/*is_erasing=*/true); }
  void end_stroke();
  void drop_stroke() { anchor_.reset(); }
  void erase();

  void draw(Canvas& canvas, Ticks time) const;

 private:
  const Tileset& tiles() const { return tiles_for(draft_.level().setup); }
  Rect place() const;
  void start_stroke(bool is_erasing);
  Tool stroke_tool() const { return is_erasing_ ? Tool::pencil : tool; }
  Rows with_stroke(Point from) const;

  Draft& draft_;
  Point cursor_{3, 3};
  Point scroll_;
  std::optional<Point> anchor_;
  bool is_erasing_ = false;
};

/// Draws a map as it is before play, with an arrow for the heading of each pair of scissors.
void draw_static_map(const Scene& scene, const Rows& rows);

/// One object, as it looks on the field.
void draw_glyph(Canvas& canvas, const Tileset& tiles, Point corner, char glyph, Ticks time);

}  // namespace quartet::supaplex
