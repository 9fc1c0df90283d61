#include "games/invaders/screens/title_screen.h"

#include <array>

#include "games/invaders/model/records.h"
#include "games/invaders/rules/scoring.h"
#include "games/invaders/screens/frontend.h"
#include "games/invaders/screens/practice_screen.h"
#include "games/invaders/view/art.h"
#include "games/invaders/view/sky.h"
#include "games/invaders/view/sounds.h"
#include "games/invaders/view/view.h"
#include "gfx/shapes.h"
#include "shell/launcher/main_menu.h"
#include "shell/scores/score_board.h"
#include "ui/decor.h"
#include "ui/dialog.h"

namespace quartet::invaders {
namespace {

constexpr Block alien_chart{130, 132};
constexpr Block drop_chart{180, 161};
constexpr std::array<Action, 3> digit_actions{{{"1"}, {"2"}, {"3"}}};
constexpr Action practice_action{"practice"};
constexpr Action hard_action{"hard"};

Bindings title_bindings() {
  Bindings bindings = menu_bindings();
  bindings.push_back({digit_actions[0], Phrase("1 player"), {Key::one, Key::keypad_one}});
  bindings.push_back({digit_actions[1], Phrase("2 players"), {Key::two, Key::keypad_two}});
  bindings.push_back({digit_actions[2], Phrase("High scores"), {Key::three, Key::keypad_three}});
  bindings.push_back({practice_action, Phrase("Practice"), {Key::p}, {Button::x}});
  bindings.push_back({hard_action, Phrase("Hard mode"), {Key::h}, {Button::right_shoulder}});
  return bindings;
}

std::vector<MenuItem> items_for(Context& context, Mode mode) {
  const auto play = [&context, mode](int players) {
    return [&context, mode, players] {
      const Setup setup = standard_setup(fresh_seed(context.host), players, 1, mode);
      return Go::open(frontend().play(context, Run(start<Rules>(setup))));
    };
  };
  return {{Phrase("1 player"), "", play(1)},
          {Phrase("2 players"), "", play(2)},
          {Phrase("High scores"), "", [&context, mode] {
             return Go::open(make_high_scores_screen(context, invaders::frontend(),
                                                     score_boards(mode), {draw_menu_sky}));
           }}};
}

class TitleScreen : public MainMenu {
 public:
  explicit TitleScreen(Context& context)
      : MainMenu(context, frontend(), title_bindings()),
        menu_(context, items_for(context, Mode::normal)),
        progress_(context.or_report(load_progress(context.host.storage()))) {}

  Go on_menu_action(ActionEvent event) override {
    for (int item = 0; item < std::ssize(digit_actions); ++item) {
      if (event.presses(digit_actions[item])) return menu_.choose(item);
    }
    if (event.presses(practice_action) && progress_.level > 1) {
      context().play_menu_sound("choose");
      return Go::open(make_practice_screen(context(), progress_));
    }
    if (event.presses(hard_action) && progress_.hard_level > 0) {
      context().play_menu_sound("choose");
      return Go::open(std::make_unique<Dialog>(
          context(), Dialog::Layout{.title = Phrase("Hard mode"), .title_color = style::bad},
          items_for(context(), Mode::hard)));
    }
    return menu_.on_action(event);
  }
  void on_return() override {
    MainMenu::on_return();
    progress_ = context().or_report(load_progress(context().host.storage()));
  }
  Go on_pointer(PointerEvent event) override { return menu_.on_pointer(event); }
  std::vector<Rect> targets() const override { return menu_.targets(); }

  void draw(const Painter& painter) const override {
    Canvas& canvas = painter.canvas;
    draw_menu_sky(canvas, age());
    const int flown = static_cast<int>(age() * 3 / 2 % (stage().width + 860));
    canvas.draw_centred(sprites()["bonus_ship"][age() / 6],
                        {flown - 40, logo_.y + 12 + sway(age(), 90, 5)});
    draw_logo(painter, signs()["logo"][0], logo_.centre());
    painter.text(subtitle_, painter.tr(Phrase("A New Threat")),
                 {.font = Font::heading(), .color = ink::pink[2], .shadow = ink::pink[0]});
    draw_charts(painter);
    draw_panel(painter, panel_);
    menu_.draw(painter);
    const std::vector<Rect> rows = menu_.targets();
    for (int item = 0; item < std::ssize(rows) && painter.device == Device::keyboard; ++item)
      draw_key_cap(painter, rows[item].inset(8, 0), digit_actions[item].name, Device::keyboard);
    draw_fighters(canvas);
    draw_footer(painter);
  }

  Traits traits() const override {
    Traits traits = MainMenu::traits();
    traits.music = &sounds()["menu"];
    traits.least_size.upright = {360, 540};  // The logo is wider than the usual stage.
    return traits;
  }

 private:
  // The legends stand beside the menu if there is room, and otherwise under it.
  void lay_out() override {
    const Block panel{220, menu_.item_count() * stage().target() + 24};
    const Rect page = centred(stage().over_footer(), {up_to(620), up_to(620)});
    const std::array abreast{alien_chart, panel, drop_chart};
    const bool fits_abreast = orientation_for(page, abreast, 0) == Orientation::across;
    const int height = std::max(drop_chart.height.least, panel.height.least) +
                       (fits_abreast ? 0 : panel.height.least);
    const auto [logo, subtitle, middle, runway] =
        rows_of(page, {{88, 120}, 24, {height, height + 48}, {36, 52}});
    logo_ = logo;
    subtitle_ = subtitle;
    runway_ = runway;
    if (fits_abreast) {
      const auto [left, centre, right] = columns_of(middle, {the_rest, panel.width, the_rest}, 8);
      place(left, centre, right, panel);
    } else {
      const auto [top, charts] =
          rows_of(middle, {at_least(panel.height.least), at_least(drop_chart.height.least)});
      const auto [left, right] = columns_of(charts, {{140, 160}, {180, 200}});
      place(left, top, right, panel);
    }
  }

  void place(Rect for_aliens, Rect for_menu, Rect for_drops, Block panel) {
    aliens_ = centred(for_aliens, alien_chart);
    drops_ = centred(for_drops, drop_chart);
    panel_ = centred(for_menu, panel);
    menu_.move_to(stage(), panel_.inset(10));
  }

  std::vector<Prompt> prompts() const override {
    std::vector<Prompt> prompts;
    if (progress_.level > 1) prompts.push_back({practice_action, Phrase("Practice")});
    if (progress_.hard_level > 0) prompts.push_back({hard_action, Phrase("Hard mode")});
    std::ranges::copy(MainMenu::prompts(), std::back_inserter(prompts));
    return prompts;
  }

  void draw_charts(const Painter& painter) const {
    for (int row = 0; row <= static_cast<int>(last_value(Species{})); ++row) {
      const auto species = static_cast<Species>(row);
      const Rect line = aliens_.strip(row * 27, 24);
      painter.canvas.draw_centred(sprite_of(species)[age() / 15], {line.x + 20, line.centre().y});
      painter.canvas.draw_centred(sprite_of(static_cast<ShotKind>(row))[age() / 6],
                                  {line.x + 54, line.centre().y});
      painter.text(line.inset(20, 0), std::to_string(points_for(species)),
                   {.color = look_of(species).shades.back(), .align = Align::right});
    }
    for (int row = 0; row < static_cast<int>(Power::jammed); ++row) {
      const auto power = static_cast<Power>(row + 1);
      const Rect line = drops_.strip(row * 23, 23);
      draw_drop(painter.canvas, {line.x + 14, line.centre().y}, power, age());
      painter.text({line.x + 32, line.y, line.width - 32, line.height}, painter.tr(name_of(power)),
                   {Font::small(), is_penalty(power) ? style::bad : style::good, Align::left});
    }
  }

  void draw_fighters(Canvas& canvas) const {
    for (int player = 0; player < most_players; ++player) {
      const Ticks phase = age() + 130 * player;
      const Point centre{runway_.centre().x - 45 + 90 * player + sway(phase, 300, 22),
                         runway_.centre().y - 2 + sway(phase, 110, 3)};
      for (const int side : {-4, 4})
        canvas.draw_centred(sprites()["flame"][age() / 3], centre + Point{side, 13});
      canvas.draw_centred(fighter_sprite(player)[1 + sway(phase + 75, 300, 1)], centre);
    }
  }

  Menu menu_;
  Progress progress_;
  Rect logo_, subtitle_, panel_, aliens_, drops_, runway_;
};

}  // namespace

std::unique_ptr<Screen> make_title_screen(Context& context) {
  return std::make_unique<TitleScreen>(context);
}

}  // namespace quartet::invaders
