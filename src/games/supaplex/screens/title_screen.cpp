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

// All in px.
constexpr int cursor_room = 40;
constexpr int title_column_width = 216;
constexpr int title_padding = 10;
constexpr int title_gap = 14;

class TitleScreen : public MainMenu {
 public:
  explicit TitleScreen(Context& context)
      : MainMenu(context, frontend()),
        menu_(
            context,
            {{Phrase("New game"), "", [&context] { return Go::open(make_level_menu(context)); }},
             {Phrase("Load game"), "", [&context] { return Go::open(make_load_menu(context)); }},
             {Phrase("Level packs"), "", [&context] { return Go::open(make_packs_menu(context)); }},
             {Phrase("Level editor"), "",
              [&context] { return Go::open(make_my_levels_menu(context)); }},
             settings_item(context),
             {Phrase("Leave"), "", [this] { return Go::close(*this); }}}) {}

  Go on_menu_action(ActionEvent event) override { return menu_.on_action(event); }
  Go on_pointer(PointerEvent event) override { return menu_.on_pointer(event); }
  std::vector<Rect> targets() const override { return menu_.targets(); }

  void lay_out() override {
    const Rect room =
        stage().over_footer().strip(0, stage().over_footer().height - title_gap).inset(6, 0);
    const Size whole = sign("logo").size();
    const int logo_width = std::min(whole.width, room.width);
    logo_ = resized(sign("logo"), {logo_width, whole.height * logo_width / whole.width});

    const MenuShape shape =
        menu_.shape_in(stage(), room.height - whole.height - title_gap - 2 * title_padding);
    const auto [top, bottom] =
        rows_of(room, {whole.height, shape.height + 2 * title_padding}, title_gap);
    logo_centre_ = top.centre();
    panel_ = centred(bottom, {shape.columns * title_column_width + 2 * title_padding});
    // A finger's rows are buttons, which the hero stands on. Otherwise he walks beside the rows.
    menu_.move_to(stage(), columns_of(panel_.inset(title_padding),
                                      {is_for_touch() ? 0 : cursor_room - 6, the_rest})[1]);
    cursor_y_ = menu_.selected_row().centre().y;
  }

  Go tick() override {
    scenery_.tick();
    cursor_y_ += cursor_lag() - cursor_lag() * 2 / 3;
    return {};
  }

  void draw(const Painter& painter) const override {
    Canvas& canvas = painter.canvas;
    scenery_.draw(canvas);
    draw_logo(painter, logo_, logo_centre_ + Point{0, sway(scenery_.time(), 240, 2)});
    draw_panel(painter, panel_);
    menu_.draw(painter);
    const int cursor_x = menu_.selected_row().x + (is_for_touch() ? cursor_room : -cursor_room) / 2;
    canvas.draw_centred(cursor(), {cursor_x, cursor_y_});
    draw_footer(painter);
  }

  Traits traits() const override {
    Traits traits = MainMenu::traits();
    traits.music = &sounds()["tune"];
    return traits;
  }

 private:
  int cursor_lag() const { return menu_.selected_row().centre().y - cursor_y_; }

  const Sprite& cursor() const {
    const Facings& walking = Tileset::large().hero_walking;
    if (cursor_lag() == 0) return walking[Direction::right][scenery_.time() / 20];
    return walking[cursor_lag() > 0 ? Direction::down : Direction::up][0];
  }

  Scenery scenery_;
  Menu menu_;
  Sprite logo_;
  Point logo_centre_;
  Rect panel_;
  int cursor_y_ = 0;
};

}  // namespace

std::unique_ptr<Screen> make_title_screen(Context& context) {
  return std::make_unique<TitleScreen>(context);
}

}  // namespace quartet::supaplex
