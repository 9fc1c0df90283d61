#include "games/supaplex/view/panel.h"

#include "games/supaplex/files/level.h"
#include "games/supaplex/rules/rules.h"
#include "games/supaplex/view/art.h"
#include "games/supaplex/view/lessons.h"
#include "gfx/shapes.h"
#include "shell/game.h"
#include "text/durations.h"
#include "ui/decor.h"

namespace quartet::supaplex {
namespace {

constexpr Rect inner = side_panel.inset(7);
constexpr Rect label_place = inner.strip(2, 18);
constexpr Rect title_place = inner.strip(22, 24);
constexpr Rect counter_place = inner.strip(52, 74);
constexpr Rect clock_place = inner.strip(132, 22);
constexpr Rect advice_place = inner.strip(160, 96);
constexpr Rect prompts_place = inner.strip(265, 72);

void draw_counter(const Painter& painter, const State& state, Ticks time) {
  const Color color = state.has_enough() ? style::good : ink::pink[2];
  draw_well(painter.canvas, counter_place);
  painter.canvas.draw_centred(Tileset::large().electron[time / 12],
                              counter_place.strip(5, 28).centre());

  const std::string count = fmt::format("{}/{}", state.collected, state.needed);

  painter.text(counter_place.strip(36, 24), count,
               {.font = font_to_fit(count, counter_place.width, Font::heading()), .color = color});

  draw_gauge(painter.canvas, counter_place.strip(64, 4).inset(8, 0), state.collected, state.needed,
             color);
}

void draw_clock(const Painter& painter, Ticks ticks) {
  draw_well(painter.canvas, clock_place);
  painter.canvas.draw_centred(sign("clock"), {clock_place.x + 12, clock_place.centre().y});
  painter.text(clock_place.inset(6, 0), format_duration(ticks), {.align = Align::right});
}

void draw_advice(const Painter& painter, const Setup& setup, const State& state) {
  const auto say = [&](Phrase phrase, Color color) {
    painter.paragraph(advice_place, painter.tr(phrase), {.font = Font::small(), .color = color});
  };
  const Winnability outlook = winnability(state);
  if (outlook == Winnability::no_exit) {
    say(Phrase("This level can no longer be won: there is no exit."), style::bad);
  } else if (outlook == Winnability::too_few_electrons) {
    say(Phrase("This level can no longer be won: too few electrons are left."), style::bad);
  } else if (state.has_enough()) {
    say(Phrase("The exit is open!"), style::good);
  } else if (const auto lesson = lesson_of(setup)) {
    say(*lesson, style::text);
  }
}

}  // namespace

Rect prompt_place(int row) {
  const int height = prompts_place.height / 4;
  return prompts_place.strip(row * height, height);
}

void draw_side_panel(const Painter& painter, const Setup& setup, const State& state, Ticks time) {
  draw_panel(painter, side_panel);
  painter.text(label_place, level_name(setup.level, painter.tr), {.color = style::accent});
  painter.paragraph(title_place, title_in(setup, painter.tr.language()),
                    {.font = Font::small(), .color = style::quiet_text});
  draw_counter(painter, state, time);
  draw_clock(painter, state.tick);
  draw_advice(painter, setup, state);
  painter.canvas.fill(prompts_place.strip(-4, 1), ink::night[3]);
}

}  // namespace quartet::supaplex
