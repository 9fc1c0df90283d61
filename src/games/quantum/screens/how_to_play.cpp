#include "games/quantum/screens/how_to_play.h"

#include <algorithm>
#include <map>

#include "games/quantum/rules/rules.h"
#include "games/quantum/screens/controls.h"
#include "games/quantum/screens/lessons.h"
#include "games/quantum/view/figures.h"
#include "games/quantum/view/flight_view.h"
#include "games/quantum/view/hud.h"
#include "games/quantum/view/race_layout.h"
#include "games/quantum/view/sounds.h"
#include "ui/decor.h"

namespace quartet::quantum {
namespace {

constexpr int heading_height = 36;
constexpr int widest_words = 720;
constexpr int page_ticks = 400;

// The first key or button of each action, as the player has bound it.
std::string controls_text(const Context& context) {
  if (context.device == Device::touch) return context.tr(touch_steering_help);
  const Steering steering = steering_in(context.settings());
  const Bindings bindings = context.rebound(Controls::bindings(steering));
  const auto name = [&](Action action) {
    return cap_name(*std::ranges::find(bindings, action, &Binding::action), context.device);
  };
  std::string steer =
      context.tr(Phrase("{0} {1} turn the ship."), name(action::left), name(action::right));
  if (context.device == Device::gamepad) {
    steer = context.tr(Phrase("The stick points the ship."));
  } else if (steering == Steering::pointing) {
    steer = context.tr(Phrase("{0} {1} {2} {3} point the ship."), name(action::up),
                       name(action::down), name(action::left), name(action::right));
  }
  return steer + " " +
         context.tr(Phrase("{0} is faster, and {1} is slower."), name(faster_action(steering)),
                    name(slower_action(steering)));
}

class HowToPlay : public Screen {
 public:
  explicit HowToPlay(Context& context) : Screen(context) { turn_to(0); }

  Go on_action(ActionEvent event) override {
    if (event.presses(action::left)) turn_by_hand(-1);
    if (event.presses(action::right) || event.presses(action::confirm)) turn_by_hand(1);
    return event.presses(action::back) ? go_back() : Go{};
  }
  Go on_pointer(PointerEvent event) override {
    if (event.phase == PointerEvent::Phase::released) turn_by_hand(1);
    return {};
  }
  std::vector<Rect> targets() const override { return {demo_}; }

  // Each page's demo loops, so that people can read at their own pace.
  Go tick() override {
    Events events;
    step_in(world(), state_, input_of_lesson(lessons[page_], state_), events);
    scene_.react(events, state_);
    scene_.tick();
    soundtrack_.play(events, state_, context().mixer);
    if (state_.tick == page_ticks) turn_to(page_);
    return {};
  }

  void lay_out() override {
    const int width = std::min(widest_words, stage().width - 2 * style::margin);
    const auto [hud, demo, panel] = rows_of(
        stage().over_footer(), {hud_height, the_rest, heading_height + words_height(width) + 8});
    hud_ = hud;
    demo_ = demo;
    panel_ = panel;
    page_area_ = centred(panel, {width});
  }

  void draw(const Painter& painter) const override {
    draw_demo(painter);
    painter.canvas.fill(stage().strip(panel_.y, stage().height - panel_.y), ink::black);
    draw_panel(painter, panel_);
    draw_heading(painter, page_area_.strip(8, 24));
    const Lesson& lesson = lessons[page_];
    const std::string words = painter.tr(lesson.words);
    const auto [said, rest] =
        rows_of(page_area_.strip(heading_height, page_area_.height - heading_height - 4),
                {paragraph_height(words, Font::normal(), page_area_.width), the_rest}, 2);
    painter.paragraph(said, words, {.align = Align::left});
    if (lesson.topic == Lesson::Topic::controls)
      painter.fitted(rest, controls_text(context()),
                     {.color = style::accent, .align = Align::left});
    draw_footer(painter);
  }

  std::vector<Prompt> prompts() const override {
    return {{action::left, Phrase("Previous")},
            {action::right, Phrase("Next")},
            {action::back, Phrase("Back")}};
  }

 private:
  // The longest page's, so that the picture keeps its size from page to page.
  int words_height(int width) const {
    int most = 0;
    for (const Lesson& lesson : lessons) {
      int height = paragraph_height(context().tr(lesson.words), Font::normal(), width);
      if (lesson.topic == Lesson::Topic::controls)
        height += paragraph_height(controls_text(context()), Font::normal(), width);
      most = std::max(most, height);
    }
    return most;
  }

  void draw_demo(const Painter& painter) const {
    const Field field = Field::in(demo_, stage().is_upright(), field_height - jungle_top);
    const std::optional<BonusKind> bonus_kind = lessons[page_].bonus_kind;
    const bool is_trade = bonus_kind && *bonus_kind <= BonusKind::sharp_speed;
    const Rect card =
        Rect::at({field.place.right() - trade_off_card_size.width - 4, field.place.y + 4},
                 is_trade ? trade_off_card_size : Size{});
    scene_.draw(painter, {.field = field, .area = demo_, .message = card}, state_, world());
    painter.mark_field(field.place);
    draw_hud_strip(painter.canvas, hud_, field.place);
    draw_gauges(painter, centred(hud_, {up_to(328)}), state_);
    if (is_trade) draw_trade_off_card(painter, card.corner(), state_.uncertainty);
  }

  void draw_heading(const Painter& painter, Rect heading) const {
    const Lesson& lesson = lessons[page_];
    const auto [symbol, title, number] =
        columns_of(heading, {lesson.bonus_kind ? 40 : 0, the_rest, 32});
    painter.text(number, fmt::format("{}/{}", page_ + 1, lessons.size()),
                 {.color = style::quiet_text, .align = Align::right});
    if (lesson.bonus_kind) {
      const Canvas::Clip above_words(painter.canvas, heading.inset(-style::margin / 2, -4));
      draw_bonus(painter.canvas, {symbol.x + 14, symbol.centre().y}, *lesson.bonus_kind,
                 state_.tick);
    }
    const std::string words = painter.tr(lesson.title);
    painter.with_role(DrawnText::Role::title)
        .text(title, words,
              {font_to_fit(words, title.width, Font::heading()),
               lesson.bonus_kind ? shades_of(*lesson.bonus_kind)[1] : ink::blue[3], Align::left});
  }

  World world() const {
    return [this](std::int64_t index) -> const Chunk& {
      if (!chunks_.contains(index)) chunks_.emplace(index, chunk_of_lesson(lessons[page_], index));
      return chunks_.at(index);
    };
  }

  void turn_by_hand(int step) {
    context().play_menu_sound("adjust");
    turn_to((page_ + step + static_cast<int>(lessons.size())) % static_cast<int>(lessons.size()));
  }

  void turn_to(int page) {
    page_ = page;
    state_ = start_of_lesson(++showings_);
    chunks_.clear();
    scene_ = FlightView();
    soundtrack_ = {};
  }

  Rect hud_;
  Rect demo_;
  Rect panel_;
  Rect page_area_;  // The part of the panel that has words.
  int page_ = 0;
  std::uint32_t showings_ = 0;
  State state_;
  mutable std::map<std::int64_t, Chunk> chunks_;
  FlightView scene_;
  Soundtrack soundtrack_;
};

}  // namespace

std::unique_ptr<Screen> make_how_to_play(Context& context) {
  return std::make_unique<HowToPlay>(context);
}

}  // namespace quartet::quantum
