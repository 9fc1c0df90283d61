#pragma once

#include <optional>

#include "games/supaplex/editor/draft.h"
#include "games/supaplex/editor/mirror.h"
#include "games/supaplex/view/view.h"

namespace quartet::supaplex {

/// The editor's view of the map: the cursor, the scrolling and the stroke in progress.
class MapView {
 public:
  explicit MapView(Draft& draft) : draft_(draft) {}

  Tool tool = Tool::pencil;
  Brush brush;

  /// Shows the map in another part of the stage, with the same place in the middle.
  void move_to(Rect window) { window_ = window; }
  Rect window() const { return window_; }

  /// The cell at that point of the stage, or the nearest visible cell.
  Point cell_at(Point on_stage) const;
  bool covers(Point on_stage) const { return place().overlap(window_).contains(on_stage); }
  bool can_scroll() const;
  void scroll_by(Point pixels);
  /// Goes to the next larger or smaller tiles, and keeps what is at that point of the stage there.
  void zoom(int step, Point on_stage);
  bool can_zoom(int step) const { return side_after_zoom(step).has_value(); }
  Point cursor_on_stage() const {
    return place().corner() + cursor() * side() + Point{side(), side()} / 2;
  }

  Point cursor() const;
  /// Scrolls to keep the cursor visible, and continues a pencil stroke if one is in progress.
  void move_cursor(Point cell);

  bool in_stroke() const { return anchor_.has_value(); }
  /// The tool of the latest stroke.
  Tool stroke_tool() const { return is_erasing_ ? Tool::pencil : tool; }
  bool stroke_has_length() const { return anchor_ != cursor(); }
  void begin_stroke() { start_stroke(/*is_erasing=*/false); }
  /// A pencil stroke of empty cells, whatever tool and object are chosen.
  void begin_erasing() { start_stroke(/*is_erasing=*/true); }
  void end_stroke();
  void drop_stroke() { anchor_.reset(); }
  /// Also takes back what the stroke has drawn.
  void cancel_stroke();
  /// Empties the selection, or with none the cell at the cursor.
  void erase();

  /// The cells that are selected, or being selected. Only the select tool has any.
  std::optional<Rect> selection() const;
  /// Selecting copies too. What was copied stays for other levels of the same rules.
  void copy_selection();
  bool can_paste() const;
  /// Copies the result too, so that a paste brings what the player sees selected.
  void mirror_selection(Mirror mirror);

  void draw(const Painter& painter, Ticks time) const;

 private:
  int opening_side() const;
  int side() const { return chosen_side_.value_or(opening_side()); }
  std::optional<int> side_after_zoom(int step) const;
  Rect place() const;
  void start_stroke(bool is_erasing);
  Rows with_stroke(Point from) const;
  Rows with_paste() const;
  Rect on_map(Rect cells) const;
  Rect stage_place(Rect cells) const;
  void draw_marks(Canvas& canvas) const;

  Draft& draft_;
  Point cursor_{3, 3};
  Rect window_;
  // The point of the map that is in the window's middle, as far as the edges allow. It is in px,
  // for tiles of `focus_side_`.
  Point focus_;
  int focus_side_ = 1;
  std::optional<Point> anchor_;
  Rect selection_;
  std::optional<int> chosen_side_;  // Without it, the tiles suit the map and the window.
  bool is_erasing_ = false;
};

/// One object, as it looks in the editor.
void draw_glyph(Canvas& canvas, const Tileset& tiles, Point corner, char glyph, bool is_classic,
                Ticks time);

}  // namespace quartet::supaplex
