#pragma once

#include <optional>
#include <vector>

#include "core/ticks.h"
#include "ui/chooser.h"
#include "ui/screen.h"
#include "ui/second_tap.h"

namespace quartet::supaplex {

/// How cards are arranged. Rows that do not fit scroll.
struct CardGrid {
  int columns = 1;
  int columns_if_narrow = 1;  ///< Where `columns` cards of the least width do not fit.
  Block card;
  int gap = 0;  ///< In px.
};

/// A full screen of cards to choose from: levels, or save slots.
class CardMenu : public Screen {
 public:
  CardMenu(Context& context, Phrase title, const CardGrid& grid, int count);

  Go on_action(ActionEvent event) override;
  Go on_pointer(PointerEvent event) override;
  std::vector<Rect> targets() const override { return chooser_.places(); }
  std::optional<Go> on_input(const ExtraInput& input) override {
    if (const auto* wheel = std::get_if<WheelEvent>(&input)) scroll_to(top_row_ + wheel->notches);
    return std::nullopt;
  }
  Go tick() override;
  void draw(const Painter& painter) const override;

 protected:
  void lay_out() override { place_cards(stage().body()); }
  void place_cards(Rect area);
  Size card_size() const { return chooser_.place(0).size(); }

  int selected() const { return first() + chooser_.selected(); }
  /// Scrolls to it, if need be.
  void select(int index);
  int page_size() const { return chooser_.count(); }
  bool scrolls() const { return count_ > page_size(); }
  bool is_shown(int index) const { return index >= first() && index < first() + page_size(); }

  /// Rejects the choice: shakes the selected card, and stays on this screen.
  Go refuse();

  /// Draws dimmed board tiles, as a placeholder for a card that has no map to show.
  static void draw_bare_boards(Canvas& canvas, Rect picture, int chapter = 0);

  virtual void draw_heading(const Painter& painter) const;
  virtual void draw_card(const Painter& painter, Rect place, int index) const = 0;
  /// True if a first click or tap only selects the card, and a second chooses it.
  virtual bool has_more_to_offer(int /*index*/) const { return false; }
  virtual Go choose(int index) = 0;
  virtual Go leave() const { return Go::close(*this); }

 private:
  struct Drag {
    int y = 0;
    int top_row = 0;
    bool on_bar = false;
    bool has_scrolled = false;
  };

  int first() const { return top_row_ * columns_; }
  int row_count() const { return (count_ + columns_ - 1) / columns_; }
  int shown_rows() const { return page_size() / columns_; }
  void scroll_to(int top_row);
  /// Returns whether the event was part of a drag that scrolls.
  bool follow_drag(PointerEvent event);
  void draw_scroll_bar(Canvas& canvas) const;

  Phrase title_;
  CardGrid grid_;
  Rect scroll_bar_;
  int columns_ = 1;
  int count_;
  int top_row_ = 0;
  Chooser chooser_;
  SecondTap second_tap_;
  std::optional<Drag> drag_;
  int refusal_ticks_ = 0;
};

}  // namespace quartet::supaplex
