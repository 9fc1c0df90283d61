#pragma once

#include <optional>

#include "games/supaplex/editor/draft.h"
#include "games/supaplex/view/view.h"

namespace quartet::supaplex {

/// The map on the screen: its cursor, its scrolling, and the stroke that is being drawn on it.
class MapView {
 public:
  explicit MapView(Draft& draft) : draft_(draft) {}

  Tool tool = Tool::pencil;
  char glyph = '#';

  /// The cell there, or the nearest one.
  Point cell_at(Point on_stage) const;
  bool covers(Point on_stage) const { return place().overlap(field_window).contains(on_stage); }
  bool can_scroll() const;
  void scroll_by(Point pixels);

  Point cursor() const;
  /// Scrolls to keep it in sight, and draws on if a pencil is down.
  void move_cursor(Point cell);

  bool in_stroke() const { return anchor_.has_value(); }
  bool stroke_has_length() const { return anchor_ != cursor(); }
  void begin_stroke();
  void end_stroke();
  void drop_stroke() { anchor_.reset(); }
  void erase();

  void draw(Canvas& canvas, Ticks time) const;

 private:
  const Tileset& tiles() const { return tiles_for(draft_.level().setup); }
  Rect place() const;
  Rows with_stroke(Point from) const;

  Draft& draft_;
  Point cursor_{3, 3};
  Point scroll_;
  std::optional<Point> anchor_;
};

/// A map as it is before play, with the way that each pair of scissors will go.
void draw_still(const Scene& scene, const Rows& rows);

/// One object, as it looks on the field.
void draw_glyph(Canvas& canvas, const Tileset& tiles, Point corner, char glyph, Ticks time);

}  // namespace quartet::supaplex
