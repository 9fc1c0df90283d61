#include "games/supaplex/screens/title_screen.h"

#include "games/supaplex/screens/frontend.h"
#include "games/supaplex/screens/level_menu.h"
#include "games/supaplex/screens/my_levels_menu.h"
#include "games/supaplex/screens/packs_menu.h"
#include "games/supaplex/screens/slot_menus.h"
#include "games/supaplex/view/art.h"
#include "games/supaplex/view/scenery.h"
#include "games/supaplex/view/sounds.h"
#include "gfx/shapes.h"
#include "shell/launcher/main_menu.h"
#include "shell/settings/settings_dialog.h"
#include "ui/decor.h"

namespace quartet::supaplex {
namespace {

constexpr int cursor_room = 44;  // px at the panel's left.

class TitleScreen : public MainMenu {
 public:
  explicit TitleScreen(Context& context)
      : MainMenu(context, frontend()),
        menu_(
            context, rows(),
            {{Phrase("New game"), "", [&context] { return Go::open(make_level_menu(context)); }},
             {Phrase("Load game"), "", [&context] { return Go::open(make_load_menu(context)); }},
             {Phrase("Level packs"), "", [&context] { return Go::open(make_packs_menu(context)); }},
             {Phrase("Level editor"), "",
              [&context] { return Go::open(make_my_levels_menu(context)); }},
             settings_item(context),
             {Phrase("Leave"), "", [this] { return Go::close(*this); }}}),
        cursor_y_(menu_.selected_row().centre().y) {}

  Go on_menu_action(ActionEvent event) override { return menu_.on_action(event); }
  Go on_pointer(PointerEvent event) override { return menu_.on_pointer(event); }
  std::vector<Rect> targets() const override { return menu_.targets(); }
  void lay_out() override { menu_.move_to(rows()); }

  Go tick() override {
    scenery_.tick();
    cursor_y_ += cursor_lag() - cursor_lag() * 2 / 3;
    return {};
  }

  void draw(const Painter& painter) const override {
    Canvas& canvas = painter.canvas;
    scenery_.draw(canvas);
    draw_logo(painter, sign("logo"), {old_stage.width / 2, 70 + sway(scenery_.time(), 240, 2)});
    draw_panel(painter, panel());
    menu_.draw(painter);
    if (!is_for_touch())
      canvas.draw_centred(cursor(), {panel().x + cursor_room / 2 + 2, cursor_y_});
    draw_footer(painter);
  }

  Traits traits() const override {
    Traits traits = MainMenu::traits();
    traits.music = &sounds()["tune"];
    return traits;
  }

 private:
  Rect panel() const {
    if (!is_for_touch()) return old_stage.strip(116, 164).middle({236, 164});
    return old_stage.strip(116, 178).middle(is_narrow() ? Size{200, 178} : Size{400, 160});
  }
  Rect rows() const {
    if (is_for_touch()) return panel().inset(8);
    return {panel().x + cursor_room, panel().y, panel().width - cursor_room - 12, panel().height};
  }

  int cursor_lag() const { return menu_.selected_row().centre().y - cursor_y_; }

  const Sprite& cursor() const {
    const Facings& walking = Tileset::large().hero_walking;
    if (cursor_lag() == 0) return walking[Direction::right][scenery_.time() / 20];
    return walking[cursor_lag() > 0 ? Direction::down : Direction::up][0];
  }

  Scenery scenery_;
  Menu menu_;
  int cursor_y_;
};

}  // namespace

std::unique_ptr<Screen> make_title_screen(Context& context) {
  return std::make_unique<TitleScreen>(context);
}

}  // namespace quartet::supaplex
