#include "games/quantum/screens/title_screen.h"

#include "games/quantum/model/records.h"
#include "games/quantum/screens/demo_race.h"
#include "games/quantum/screens/frontend.h"
#include "games/quantum/screens/how_to_play.h"
#include "games/quantum/screens/race_screen.h"
#include "games/quantum/screens/trials_screen.h"
#include "games/quantum/view/figures.h"
#include "games/quantum/view/sounds.h"
#include "games/quantum/view/view.h"
#include "gfx/shapes.h"
#include "shell/launcher/main_menu.h"
#include "ui/decor.h"
#include "ui/menu.h"

namespace quartet::quantum {
namespace {

// The demo's ship is a third of the way across the screen, so the text stays on the right.
constexpr Rect shaded_side{300, 0, 340, old_stage.height};
constexpr int text_middle = 480;
constexpr Point logo_centre{text_middle - 12, 78};

std::vector<MenuItem> title_items(Context& context) {
  const auto race = [&context](Mode mode) {
    return [&context, mode] {
      return Go::open(
          frontend().play(context, Run(start<Rules>({fresh_seed(context.host), mode}))));
    };
  };
  return {{Phrase("Campaign"), "flag", race(Mode::campaign)},
          {Phrase("Endless"), "infinity", race(Mode::endless)},
          {Phrase("Trials"), "clock", [&context] { return Go::open(make_trials_screen(context)); }},
          {Phrase("How to play"), "question",
           [&context] { return Go::open(make_how_to_play(context)); }},
          {Phrase("High scores"), "medal", [&context] {
             return Go::open(make_high_scores_screen(
                 context, quantum::frontend(),
                 {score_board(Mode::campaign), score_board(Mode::endless)}, {draw_menu_backdrop}));
           }}};
}

class TitleScreen : public MainMenu {
 public:
  explicit TitleScreen(Context& context)
      : MainMenu(context, frontend()),
        menu_(context, menu_panel().inset(7), title_items(context)) {}

  Go on_menu_action(ActionEvent event) override { return menu_.on_action(event); }
  Go on_pointer(PointerEvent event) override { return menu_.on_pointer(event); }
  std::vector<Rect> targets() const override { return menu_.targets(); }
  void lay_out() override { menu_.move_to(menu_panel().inset(7)); }
  Go tick() override {
    demo_race_.tick();
    return {};
  }

  void draw(const Painter& painter) const override {
    Canvas& canvas = painter.canvas;
    demo_race_.draw(canvas, old_stage);
    if (is_narrow()) {
      canvas.tint(old_stage, ink::black, 50);
      draw_logo(painter, signs(painter.tr.language())["logo"][0], {old_stage.width / 2, 72});
    } else {
      shade_side(canvas);
      draw_orbited_logo(canvas, signs(painter.tr.language())["logo"][0]);
    }
    const std::string motto = painter.tr(Phrase("Nothing is certain"));
    const Rect line =
        is_narrow() ? narrow_stage.strip(112, 24) : Rect::around({text_middle, 156}, {290, 24});
    painter.text(line, motto,
                 {.font = font_to_fit(motto, line.width, Font::heading()),
                  .color = ink::violet[3],
                  .shadow = ink::violet[1]});
    draw_panel(painter, menu_panel());
    menu_.draw(painter);
    draw_footer(painter);
  }

  Traits traits() const override {
    Traits traits = MainMenu::traits();
    traits.music = &sounds()["menu"];
    return traits;
  }

 private:
  Rect menu_panel() const {
    if (is_narrow()) return Rect::around({old_stage.width / 2, 236}, {200, 152});
    return is_for_touch() ? Rect{270, 174, 364, 158} : Rect::around({text_middle, 254}, {210, 140});
  }

  static void shade_side(Canvas& canvas) {
    constexpr int fade_width = 70;
    canvas.tint(shaded_side.moved({fade_width / 2, 0}), ink::black, 76);
    for (int x = 0; x < fade_width; ++x)
      canvas.tint({shaded_side.x - fade_width / 2 + x, 0, 1, old_stage.height}, ink::black,
                  76 * x / fade_width);
  }

  // The logo has two wobbling ghost images, and an electron that orbits it.
  void draw_orbited_logo(Canvas& canvas, const Sprite& logo) const {
    const Point corner = logo_centre - logo.bounds().centre();
    const Point blur{sway(age(), 170, 4), sway(age(), 110, 2)};
    const auto orbit = [&](Ticks time) {
      return logo_centre + Point{sway(time, 200, 160), sway(time + 64, 200, 54)};
    };
    canvas.draw_silhouette(logo, corner + blur, ink::pink[0]);
    canvas.draw_silhouette(logo, corner - blur, ink::blue[0]);
    canvas.draw(logo, corner);
    for (int behind = 30; behind > 0; --behind)
      draw_line(canvas, orbit(age() + 200 - behind), orbit(age() + 201 - behind),
                ink::blue[4 - behind / 8]);
    fill_disc(canvas, orbit(age()), 2, ink::white);
  }

  DemoRace demo_race_;
  Menu menu_;
};

}  // namespace

std::unique_ptr<Screen> make_title_screen(Context& context) {
  return std::make_unique<TitleScreen>(context);
}

}  // namespace quartet::quantum
