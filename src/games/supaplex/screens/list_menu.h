#pragma once

#include <string_view>

#include "games/supaplex/common/setup.h"
#include "games/supaplex/levels/level.h"
#include "ui/screen.h"
#include "ui/scroll_list.h"
#include "ui/second_tap.h"

namespace quartet::supaplex {

/// A full screen with a list, and beside or under it a picture and a caption for the selected row.
class ListMenu : public Screen {
 public:
  ListMenu(Context& context, Phrase title);

  Go on_action(ActionEvent event) override;
  Go on_pointer(PointerEvent event) override;
  std::vector<Rect> targets() const override { return list_.targets(); }
  void lay_out() override;
  std::optional<Go> on_input(const ExtraInput& input) override {
    if (const auto* wheel = std::get_if<WheelEvent>(&input)) list_.on_wheel(wheel->notches);
    return std::nullopt;
  }
  void draw(const Painter& painter) const override;
  Traits traits() const override;

 protected:
  Rect rows() const { return list_.rows(); }
  Rect picture() const { return picture_; }

  int selected_row() const { return list_.selected(); }
  void select_row(int row) { list_.select(row); }
  void set_row_count(int count) { list_.set_count(count); }

  static void draw_command(const Painter& painter, Rect icon, Rect words,
                           std::string_view icon_name, Phrase label);
  /// A name that may be the player's own, and at its right a short remark.
  static void draw_name(const Painter& painter, Rect words, const std::string& name,
                        const std::string& remark = "", Color remark_color = style::quiet_text);
  /// In place of the picture.
  void draw_error(const Painter& painter, const Error& error) const;
  void draw_level(Canvas& canvas, const Level& level) const;
  /// The picture for importing: a level of 5×4 cells on a hovering sheet of paper.
  void draw_drop_target(Canvas& canvas, const Rows& level, bool is_classic) const;

  virtual std::string title(const Translator& tr) const { return tr(title_); }
  /// True if a first click or tap only selects the row, for the footer's buttons to act on.
  virtual bool has_more_to_offer(int row) const = 0;
  virtual Go choose() = 0;
  virtual void draw_row(const Painter& painter, Rect icon, Rect words, int row) const = 0;
  virtual void draw_details(const Painter& painter, Rect caption) const = 0;

 private:
  Go confirm();

  Phrase title_;
  ScrollList list_;
  SecondTap second_tap_;
  Rect panel_;
  Rect picture_;
  Rect caption_;
  mutable Setup pictured_;  // The last level that was drawn.
  mutable Canvas thumbnail_;
};

}  // namespace quartet::supaplex
