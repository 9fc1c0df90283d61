#pragma once

#include <vector>

#include "core/ticks.h"
#include "ui/chooser.h"
#include "ui/screen.h"

namespace quartet::supaplex {

/// A full screen of cards to choose from: levels, or save slots.
class CardMenu : public Screen {
 public:
  CardMenu(Context& context, Phrase title, std::vector<Rect> places);

  Go on_action(ActionEvent event) override;
  Go on_pointer(PointerEvent event) override;
  Go tick() override;
  void draw(const Painter& painter) const override;

 protected:
  int selected() const { return chooser_.selected(); }
  void select(int index) { chooser_.select(index); }

  /// Rejects the choice: shakes the selected card, and stays on this screen.
  Go refuse();

  /// Draws dimmed board tiles, as a placeholder for a card that has no map to show.
  static void draw_bare_boards(Canvas& canvas, Rect picture);

  virtual void draw_heading(const Painter& painter) const;
  virtual void draw_card(const Painter& painter, Rect place, int index) const = 0;
  /// If so, a click only selects the card, and it takes another to choose it.
  virtual bool has_more_to_offer(int /*index*/) const { return false; }
  virtual Go choose(int index) = 0;
  virtual Go leave() const { return Go::close(*this); }

 private:
  Phrase title_;
  Chooser chooser_;
  int refusal_ticks_ = 0;
};

}  // namespace quartet::supaplex
