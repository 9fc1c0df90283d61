#include "games/invaders/screens/practice_screen.h"

#include "games/invaders/model/places.h"
#include "games/invaders/screens/frontend.h"
#include "games/invaders/view/art.h"
#include "games/invaders/view/carrier.h"
#include "games/invaders/view/sky.h"
#include "gfx/shapes.h"
#include "ui/chooser.h"
#include "ui/decor.h"

namespace quartet::invaders {
namespace {

constexpr int card_count = level_count + 1;
constexpr Action players_action{"players"};
constexpr Action mode_action{"mode"};

void draw_formation(Canvas& canvas, Rect area, const LevelPlan& plan, Ticks frame) {
  constexpr Size pitch{9, 7};
  const Wave& wave = plan.waves.front();
  const int rows = static_cast<int>(wave.shape.size());
  const Point corner = area.middle({plan.columns * pitch.width, rows * pitch.height}).corner();
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < plan.columns; ++column) {
      if (!wave.has({column, row})) continue;
      canvas.draw(sprite_of(plan.rows[row], Pose::tiny)[frame],
                  corner + Point{column * pitch.width + 1, row * pitch.height});
    }
  }
}

class PracticeScreen : public Screen {
 public:
  PracticeScreen(Context& context, Progress progress)
      : Screen(context), progress_(progress), cards_(context, std::vector<Rect>(card_count)) {
    bindings_.push_back({players_action, Phrase("2 players"), {Key::p}, {Button::x}});
    bindings_.push_back({mode_action, Phrase("Hard mode"), {Key::h}, {Button::y}});
    cards_.select(progress_.level - 1);
  }

  Go on_action(ActionEvent event) override {
    if (event.presses(action::back)) return go_back();
    if (event.presses(players_action)) {
      players_ = most_players + 1 - players_;
      context().play_menu_sound("move");
    } else if (event.presses(mode_action) && progress_.hard_level > 0) {
      mode_ = mode_ == Mode::hard ? Mode::normal : Mode::hard;
      context().play_menu_sound("move");
    }
    return cards_.on_action(event) ? practise() : Go{};
  }
  Go on_pointer(PointerEvent event) override {
    return cards_.on_pointer(event) ? practise() : Go{};
  }
  std::vector<Rect> targets() const override { return cards_.places(); }

  void draw(const Painter& painter) const override {
    const int selected = cards_.selected() + 1;
    if (is_open(selected)) {
      draw_sky(painter.canvas, stage(), selected, age() / 3);
    } else {
      draw_menu_sky(painter.canvas, age());
    }
    std::string title = painter.tr(Phrase("Practice")) + " · " +
                        painter.tr(score_boards(mode_)[players_ - 1].title);
    draw_header(painter, title);
    for (int level = 1; level <= card_count; ++level) draw_card(painter, level);
    draw_selection(painter, cards_.place(cards_.selected()).inset(-3));
    draw_footer(painter);
  }

  const Bindings& bindings() const override { return bindings_; }
  std::vector<Prompt> prompts() const override {
    std::vector<Prompt> prompts = Screen::prompts();
    if (progress_.hard_level > 0) {
      prompts.insert(prompts.begin(), {mode_action, mode_ == Mode::hard ? Phrase("Normal mode")
                                                                        : Phrase("Hard mode")});
    }
    prompts.insert(prompts.begin(),
                   {players_action, players_ == 1 ? Phrase("2 players") : Phrase("1 player")});
    return prompts;
  }

 private:
  void lay_out() override {
    constexpr Block card{{148, 168}, {64, 84}};
    cards_.move_places(grid(stage().body().inset(3, 0), card_count, card, 10));
  }

  bool is_open(int level) const { return level <= progress_.furthest(mode_); }

  Go practise() {
    const int level = cards_.selected() + 1;
    context().play_menu_sound(is_open(level) ? "choose" : "refuse");
    if (!is_open(level)) return {};
    const Setup setup = standard_setup(fresh_seed(context().host), players_, level, mode_);
    return Go::open(frontend().play(context(), Run(start<Rules>(setup), {Origin::practice})));
  }

  void draw_card(const Painter& painter, int level) const {
    Canvas& canvas = painter.canvas;
    const Rect card = cards_.place(level - 1);
    const Rect picture = card.strip(4, card.height - 24);
    canvas.tint(card, ink::black, 72);
    draw_outline(canvas, card, is_open(level) ? ink::blue[2] : ink::night[3]);
    std::string name =
        level > level_count ? painter.tr(Phrase("Boss")) : level_name(level, painter.tr);
    if (!is_open(level)) {
      canvas.draw_centred(sprites()["lock"][0], picture.centre());
    } else if (level > level_count) {
      const Canvas::Clip clip(canvas, card.inset(1).strip(0, picture.height + 3));
      const State boss{.fighters = {{}}, .boss = {.health = 1, .full_health = 1}};
      draw_carrier(canvas, picture.centre(), boss, age(), /*flashing=*/false);
    } else {
      draw_formation(canvas, picture, plans_[level - 1], age() / 30);
    }
    if (is_open(level)) name = fmt::format("{}. {}", level, painter.tr(name_of_place(level)));
    painter.text(card.strip(card.height - 19, 16), name,
                 {.color = is_open(level) ? style::text : ink::steel[1]});
  }

  Progress progress_;
  Chooser cards_;
  Bindings bindings_ = menu_bindings();
  std::vector<LevelPlan> plans_ = shaped_levels(Mode::normal);
  int players_ = 1;
  Mode mode_ = Mode::normal;
};

}  // namespace

std::unique_ptr<Screen> make_practice_screen(Context& context, Progress progress) {
  return std::make_unique<PracticeScreen>(context, progress);
}

}  // namespace quartet::invaders
