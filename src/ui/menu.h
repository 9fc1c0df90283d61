#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <algorithm>
#include "ui/chooser.h"
#include "ui/screen.h"

namespace quartet {

/// Either a command, with `choose`, or a setting, with `adjust` and `draw_value`.
struct MenuItem {
  Phrase label;
  /// A name for `draw_icon`. A menu shows icons only if all its items have one.
  std::string_view icon;
  std::function<Go()> choose;
  std::function<void(int step)> adjust;  ///< `step` is -1 or 1.
  std::function<void(const Painter&, Rect)> draw_value;
  bool repeats = false;  ///< Whether holding the pointer on one of its arrows goes on adjusting it.
  std::string text;      ///< Replaces the label, unless it is empty.

  std::string text_in(const Translator& tr) const { return text.empty() ? tr(label) : text; }
};

struct MenuShape {
  int columns = 1;
  int height = 0;
};

/// Items in a column, or in as many columns as they need to fit.
class Menu {
 public:
  Menu(Context& context, std::vector<MenuItem> items);

  /// The columns and the height that the menu needs to fit in `most_height`.
  MenuShape shape_in(const Stage& stage, int most_height) const;
  /// The columns share the width of `area`, and are centred in it vertically.
  void move_to(const Stage& stage, Rect area);
  std::vector<Rect> targets() const;
  int item_count() const { return chooser_.count(); }

  Go on_action(ActionEvent event);
  Go on_pointer(PointerEvent event);
  void draw(const Painter& painter) const;

  /// While the pointer holds a setting that `repeats`, the menu needs a call of `tick` each tick.
  bool is_held() const { return hold_.has_value(); }
  void tick();
  void let_go() { hold_.reset(); }

  /// Selects that item and activates it, as if the player had.
  Go choose(int index) {
    select(index);
    return activate(1);
  }

  void select(int index) { chooser_.select(index); }
  int selected() const { return chooser_.selected(); }
  Rect selected_row() const { return chooser_.place(chooser_.selected()); }
  bool offers(Phrase label) const {
    return std::ranges::any_of(
        items_, [&](const MenuItem& item) { return item.label.english() == label.english(); });
  }
  bool on_a_setting() const { return items_[chooser_.selected()].adjust != nullptr; }

 private:
  struct Hold {
    int item = 0;
    int step = 0;
    int ticks = 0;
  };

  int step_at(Point at) const;
  Go activate(int step);

  Context& context_;
  std::vector<MenuItem> items_;
  Chooser chooser_;
  std::optional<Hold> hold_;
};

/// The value of a setting that is on or off.
void draw_switch(const Painter& painter, Rect place, bool on);
/// The background of a selected row.
void draw_highlight(const Painter& painter, Rect place);
/// Draws a menu item as a stand-alone button.
void draw_button(const Painter& painter, Rect place, const MenuItem& item, bool selected);

}  // namespace quartet
