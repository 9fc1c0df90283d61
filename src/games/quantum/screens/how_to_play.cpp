#include "games/quantum/screens/how_to_play.h"

#include <array>
#include <optional>

#include "games/quantum/rules/rules.h"
#include "games/quantum/view/figures.h"
#include "games/quantum/view/hud.h"
#include "games/quantum/view/scene.h"
#include "games/quantum/view/sounds.h"
#include "ui/decor.h"

namespace quartet::quantum {
namespace {

constexpr Rect demo_window = stage.strip(0, 240);
constexpr Rect lesson_panel =
    stage.strip(demo_window.bottom(), style::footer.y - demo_window.bottom());
constexpr int lane_y = field_height / 2;
constexpr int ticks_to_first_jump = 250;
constexpr int page_ticks = 400;
constexpr int bonus_chunk = 11;

struct Lesson {
  Phrase title;
  Phrase words;
  std::optional<BonusKind> bonus_kind;
};

constexpr std::array<Lesson, 5> lessons{{
    {Phrase("The jump"), Phrase("Every six seconds, when the ring closes, the ship jumps to any "
                                "point of its cloud, and its speed changes by "
                                "up to Δv. Red means danger: keep the cloud off obstacles.")},
    {Phrase("Smaller cloud"),
     Phrase("A small cloud fits through the gaps. But Δx·Δv never changes, so each jump changes "
            "your speed more, and correcting that takes fuel."),
     BonusKind::sharp_position},
    {Phrase("Steadier speed"),
     Phrase("Jumps barely touch your speed, which keeps a fast ship fast and saves fuel. But the "
            "cloud grows: look for "
            "the large clearings."),
     BonusKind::sharp_speed},
    {Phrase("Extra life"),
     Phrase("Touching anything costs a life. You start with five, and can hold nine."),
     BonusKind::life},
    {Phrase("Fuel"),
     Phrase("Fuel burns only while you speed up or slow down. Use it to jump in open space, "
            "or to finish the "
            "campaign in a better time."),
     BonusKind::fuel},
}};

// Two rows of obstacles. A small cloud fits between them, and the starting cloud just touches them.
// The rows have a gap where the jump happens, except in the lesson on the small cloud.
Chunk staged_chunk(const Lesson& lesson, std::int64_t index) {
  constexpr int hedge = 66;
  Chunk chunk;
  if (index == bonus_chunk && lesson.bonus_kind)
    chunk.bonus = {*lesson.bonus_kind, from_px({0, lane_y})};
  for (int post = 0; post < 5; ++post) {
    const bool at_jump =
        (index == bonus_chunk + 1 && post < 4) || (index == bonus_chunk && post == 4);
    if (at_jump && lesson.bonus_kind != BonusKind::sharp_position) continue;
    for (const int side : {-1, 1}) {
      const Point centre =
          from_px({40 + 80 * post + 12 * side, lane_y + side * (hedge + post % 2 * 10)});
      chunk.obstacles.push_back(
          {Shape::regular(centre, 3 + (post + side + 1) % 3, from_px(24), post * 50 * degree)});
    }
  }
  return chunk;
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

  // Each page's demo loops, so that people can read at their own pace.
  Go tick() override {
    const bool shows_thrust =
        lessons[page_].bonus_kind == BonusKind::fuel && state_.tick > 100 && state_.tick < 150;
    const Input input{.faster = shows_thrust && state_.tick < 125,
                      .slower = shows_thrust && state_.tick >= 125,
                      .pointing = true,
                      .course = angle_of({from_px(40), from_px(lane_y) - state_.ship.y})};
    Events events;
    step_in(world(), state_, input, events);
    scene_.react(events, state_);
    scene_.tick();
    play_sounds(events, state_, context().mixer);
    if (state_.tick == page_ticks) turn_to(page_);
    return {};
  }

  void draw(const Painter& painter) const override {
    const Lesson& lesson = lessons[page_];
    scene_.draw(painter, demo_window, state_, world());
    draw_lives(painter.canvas, demo_window, state_.lives);
    draw_gauges(painter, demo_window, state_);
    painter.canvas.fill(lesson_panel, ink::black);
    draw_panel(painter, lesson_panel);
    Rect heading = lesson_panel.strip(8, 24).inset(style::margin, 0);
    painter.text(heading, fmt::format("{}/{}", page_ + 1, lessons.size()),
                 {.color = style::quiet_text, .align = Align::right});
    if (lesson.bonus_kind) {
      draw_bonus(painter.canvas, {heading.x + 14, heading.centre().y}, *lesson.bonus_kind,
                 state_.tick);
      heading = heading.inset(40, 0);
    }
    painter.text(
        heading, painter.tr(lesson.title),
        {Font::heading(), lesson.bonus_kind ? shades_of(*lesson.bonus_kind)[1] : ink::blue[3],
         Align::left});
    painter.paragraph(lesson_panel.strip(40, 48).inset(style::margin, 0), painter.tr(lesson.words),
                      {.align = Align::left});
    draw_footer(painter);
  }

  std::vector<Prompt> prompts() const override {
    return {{action::left, Phrase("Previous")},
            {action::right, Phrase("Next")},
            {action::back, Phrase("Back")}};
  }

 private:
  World world() const {
    return [this](std::int64_t index) { return staged_chunk(lessons[page_], index); };
  }

  void turn_by_hand(int step) {
    context().play_menu_sound("adjust");
    turn_to((page_ + step + static_cast<int>(lessons.size())) % static_cast<int>(lessons.size()));
  }

  void turn_to(int page) {
    page_ = page;
    state_ = Rules::start({++showings_});
    state_.ship.x = start_of(bonus_chunk) - from_px(230);
    state_.ticks_to_jump = ticks_to_first_jump;
    scene_ = {};
  }

  int page_ = 0;
  std::uint32_t showings_ = 0;
  State state_;
  Scene scene_;
};

}  // namespace

std::unique_ptr<Screen> make_how_to_play(Context& context) {
  return std::make_unique<HowToPlay>(context);
}

}  // namespace quartet::quantum
