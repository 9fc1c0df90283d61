#include "games/quantum/screens/title_screen.h"

#include <algorithm>
#include <cstdlib>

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

constexpr Size orbit_radii{154, 54};  // Of the electron round the logo.
constexpr int panel_padding = 7;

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
      : MainMenu(context, frontend()), menu_(context, title_items(context)) {}

  Go on_menu_action(ActionEvent event) override { return menu_.on_action(event); }
  Go on_pointer(PointerEvent event) override { return menu_.on_pointer(event); }
  std::vector<Rect> targets() const override { return menu_.targets(); }
  void lay_out() override {
    constexpr int logo_height = 108;
    constexpr int motto_height = 24;
    constexpr int column_width = 196;
    const Rect area =
        centred(ahead_of_ship().overlap(stage().over_footer()).inset(4), {up_to(364), up_to(380)});
    const MenuShape menu =
        menu_.shape_in(stage(), area.height - logo_height - motto_height - 2 * panel_padding - 8);
    const auto [logo, motto, panel] = rows_of(
        area, {{logo_height, logo_height + 28}, motto_height, menu.height + 2 * panel_padding}, 4);
    logo_centre_ = logo.centre();
    motto_ = motto;
    panel_ = centred(panel, {up_to(menu.columns * column_width + 2 * panel_padding)});
    menu_.move_to(stage(), panel_.inset(panel_padding));
    paint_scenery();
  }
  Go tick() override {
    demo_race_.tick();
    return {};
  }

  void draw(const Painter& painter) const override {
    draw_demo(painter.canvas);
    // Of the rest, only the logo moves.
    const Canvas::Clip clip(painter.canvas,
                            painter.has_last_frame
                                ? Rect::around(logo_centre_, orbit_radii * 2).inset(-4)
                                : painter.canvas.bounds());
    painter.canvas.draw_on_black(scenery_, ahead_of_ship().corner());
    draw_orbited_logo(painter);
    const std::string motto = painter.tr(Phrase("Nothing is certain"));
    painter.text(motto_, motto,
                 {.font = font_to_fit(motto, motto_.width, Font::heading()),
                  .color = ink::violet[3],
                  .shadow = ink::violet[1]});
    draw_panel(painter, panel_);
    menu_.draw(painter);
    draw_footer(painter);
  }

  Traits traits() const override {
    Traits traits = MainMenu::traits();
    traits.music = &sounds()["menu"];
    return traits;
  }

 private:
  // The words stay at the far end of the demo's course, and leave its ship in view.
  Rect ahead_of_ship() const {
    if (stage().is_upright()) return stage().strip(0, std::max(400, stage().height * 3 / 5));
    const int width = std::max(stage().width / 2, is_for_touch() ? 372 : 0);
    return {stage().width - width, 0, width, stage().height};
  }

  // The demo and the still scenery behind the words both fade to black where they meet.
  void draw_seam(Canvas& canvas, Point origin = {}) const {
    constexpr int fade_length = 48;
    constexpr int step = 4;
    const Rect words = ahead_of_ship().moved(origin);
    for (int out = -fade_length; out < fade_length; out += step) {
      const Rect line = stage().is_upright() ? words.strip(words.height + out, step)
                                             : Rect{words.x + out, 0, step, words.height};
      canvas.tint(line, ink::black, 100 - 100 * std::abs(out + step / 2) / fade_length);
    }
  }

  void paint_scenery() {
    const Rect words = ahead_of_ship();
    scenery_ = Canvas(words.size());
    draw_menu_scenery(scenery_, 0, 0);
    draw_seam(scenery_, Point{} - words.corner());
  }

  void draw_demo(Canvas& canvas) const {
    const Rect words = ahead_of_ship();
    const Rect demo = stage().is_upright()
                          ? stage().strip(words.height, stage().height - words.height)
                          : Rect{0, 0, words.x, stage().height};
    const Canvas::Clip clip(canvas, demo.overlap(stage().over_footer()));
    demo_race_.draw(canvas, demo, stage().is_upright());
    draw_seam(canvas);
  }

  // The logo has two wobbling ghost images, and an electron that orbits it.
  void draw_orbited_logo(const Painter& painter) const {
    Canvas& canvas = painter.canvas;
    const Sprite& logo = signs(painter.tr.language())["logo"][0];
    const Point corner = logo_centre_ - logo.bounds().centre();
    const Point blur{sway(age(), 170, 4), sway(age(), 110, 2)};
    const auto orbit = [&](Ticks time) {
      return logo_centre_ +
             Point{sway(time, 200, orbit_radii.width), sway(time + 64, 200, orbit_radii.height)};
    };
    canvas.draw_silhouette(logo, corner + blur, ink::pink[0]);
    canvas.draw_silhouette(logo, corner - blur, ink::blue[0]);
    draw_logo(painter, logo, logo_centre_);
    for (int behind = 30; behind > 0; --behind)
      draw_line(canvas, orbit(age() + 200 - behind), orbit(age() + 201 - behind),
                ink::blue[4 - behind / 8]);
    fill_disc(canvas, orbit(age()), 2, ink::white);
  }

  DemoRace demo_race_;
  Canvas scenery_;
  Menu menu_;
  Point logo_centre_;
  Rect motto_;
  Rect panel_;
};

}  // namespace

std::unique_ptr<Screen> make_title_screen(Context& context) {
  return std::make_unique<TitleScreen>(context);
}

}  // namespace quartet::quantum
