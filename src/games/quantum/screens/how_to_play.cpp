#include "games/quantum/screens/how_to_play.h"

#include <algorithm>
#include <map>

#include "games/quantum/rules/rules.h"
#include "games/quantum/screens/controls.h"
#include "games/quantum/screens/lessons.h"
#include "games/quantum/view/figures.h"
#include "games/quantum/view/flight_view.h"
#include "games/quantum/view/hud.h"
#include "games/quantum/view/sounds.h"
#include "ui/decor.h"

namespace quartet::quantum {
namespace {

constexpr Rect demo_window = old_stage.strip(0, 230);
constexpr Rect lesson_panel =
    old_stage.strip(demo_window.bottom(), style::footer.y - demo_window.bottom());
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
  std::vector<Rect> targets() const override { return {demo_window}; }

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

  void draw(const Painter& painter) const override {
    const Lesson& lesson = lessons[page_];
    scene_.draw(painter, demo_window, state_, world());
    draw_gauges(painter, state_);
    if (lesson.bonus_kind && *lesson.bonus_kind <= BonusKind::sharp_speed)
      draw_trade_off_card(painter, {old_stage.width - 172, jungle_top + 4}, state_.uncertainty);
    painter.canvas.fill(lesson_panel, ink::black);
    draw_panel(painter, lesson_panel);
    Rect heading = lesson_panel.strip(8, 24).inset(style::margin, 0);
    painter.text(heading, fmt::format("{}/{}", page_ + 1, lessons.size()),
                 {.color = style::quiet_text, .align = Align::right});
    if (lesson.bonus_kind) {
      const Canvas::Clip above_words(painter.canvas, heading.inset(-style::margin / 2, -4));
      draw_bonus(painter.canvas, {heading.x + 14, heading.centre().y}, *lesson.bonus_kind,
                 state_.tick);
      heading = heading.inset(40, 0);
    }
    painter.text(
        heading, painter.tr(lesson.title),
        {Font::heading(), lesson.bonus_kind ? shades_of(*lesson.bonus_kind)[1] : ink::blue[3],
         Align::left});
    const Rect words = lesson_panel.strip(36, 64).inset(style::margin, 0);
    painter.paragraph(words, painter.tr(lesson.words), {.align = Align::left});
    if (lesson.topic == Lesson::Topic::controls)
      painter.paragraph(words.strip(34, 32), controls_text(context()),
                        {.color = style::accent, .align = Align::left});
    draw_footer(painter);
  }

  std::vector<Prompt> prompts() const override {
    return {{action::left, Phrase("Previous")},
            {action::right, Phrase("Next")},
            {action::back, Phrase("Back")}};
  }

 private:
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
