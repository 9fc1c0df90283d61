#include "games/supaplex/screens/level_menu.h"

#include <array>

#include "games/supaplex/screens/level_grid.h"
#include "games/supaplex/screens/my_levels_menu.h"

namespace quartet::supaplex {
namespace {

constexpr Action my_levels_action{"my_levels"};
constexpr std::array<Phrase, chapter_count> chapter_names{Phrase("The motherboard"),
                                                          Phrase("The power supply"),
                                                          Phrase("The cooler"), Phrase("The core")};

class LevelMenu : public LevelGrid {
 public:
  explicit LevelMenu(Context& context) : LevelGrid(context, {.levels = campaign()}) {}

  Go on_action(ActionEvent event) override {
    if (event.presses(my_levels_action)) return Go::open(make_my_levels_menu(context()));
    return LevelGrid::on_action(event);
  }

  const Bindings& bindings() const override { return level_menu_bindings(); }
  std::vector<Prompt> prompts() const override {
    std::vector<Prompt> prompts{{action::confirm, Phrase("Play")},
                                {my_levels_action, Phrase("My levels")},
                                {action::back, Phrase("Back")}};
    if (best_win())
      prompts.insert(prompts.begin() + 1,
                     {{watch_action, Phrase("Watch your best")}, {action::share, Phrase("Share")}});
    return prompts;
  }

 private:
  void draw_name(const Painter& painter, Rect place) const override {
    const int chapter = chapter_of(selected_level().setup);
    painter.text(place.strip(0, 16), painter.tr(Phrase("Choose a level")),
                 {Font::normal(), style::accent, Align::left});
    painter.text(
        place.strip(17, 12),
        painter.tr(Phrase("Chapter {0}: {1}"), chapter + 1, painter.tr(chapter_names[chapter])),
        {Font::small(), style::text, Align::left});
  }
};

}  // namespace

const Bindings& level_menu_bindings() {
  static const Bindings bindings = menu_bindings_and(
      "level_menu", {{watch_action, Phrase("Watch your best"), {Key::r}, {Button::y}},
                     {my_levels_action, Phrase("My levels"), {Key::l}, {Button::x}},
                     share_binding()});
  return bindings;
}

std::unique_ptr<Screen> make_level_menu(Context& context) {
  return std::make_unique<LevelMenu>(context);
}

}  // namespace quartet::supaplex
