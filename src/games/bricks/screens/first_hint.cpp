#include "games/bricks/screens/first_hint.h"

#include <algorithm>

#include "games/bricks/model/game.h"
#include "games/bricks/screens/controls.h"
#include "games/bricks/view/art.h"
#include "gfx/shapes.h"
#include "ui/icons.h"

namespace quartet::bricks {

bool needs_first_hint(Context& context) {
  const HighScores released =
      score_board().table.under_rules(1).load(context.host.storage()).value_or(HighScores{});
  return !context.settings().is_on(has_played_setting) && released.empty();
}

void retire_first_hint(Context& context) {
  context.change_settings(
      [](Settings& settings) { settings.of_games[has_played_setting.name] = true; });
}

void draw_first_hint(const Painter& painter, const Places& places, const Bindings& bindings,
                     Ticks time) {
  Canvas& canvas = painter.canvas;
  const auto name = [&](Action action) {
    return cap_name(*std::ranges::find(bindings, action, &Binding::action), painter.device);
  };
  const Rect field = places.field;
  const Rect words = field.strip(144, 72).inset(4, 0);
  const auto [aiming, more] = rows_of(words, {the_rest, the_rest}, 4);
  canvas.tint(words.inset(0, -2), ink::black, 70);
  painter.fitted(aiming, painter.tr(Phrase("Drag to aim, and let go to shoot")),
                 {.color = ink::white});
  if (painter.device == Device::touch) {
    painter.fitted(more, painter.tr(Phrase("Tap the score to pause")), {.color = style::accent});
  } else {
    painter.fitted(more,
                   painter.tr(Phrase("Or aim with {0} {1}, and press {2}"), name(action::left),
                              name(action::right), name(shoot_action)),
                   {.font = Font::small(), .color = style::quiet_text});
  }

  const Point tip{field.centre().x + sway(time, 150, 50), field.y + 232};
  draw_ring(canvas, tip, 5, 1, ink::blue[3]);
  canvas.draw(sprites()["finger"][0], tip - Point{4, 0});

  const Rect note{places.score.x + 20, places.score.y + 4, places.score.width - 16, 24};
  draw_icon(canvas, {note.x + sway(time, 50, 1), note.y, 10, note.height}, "left", style::accent);
  painter.unrecorded().text(note.inset(6, 0).moved({6, 0}), painter.tr(Phrase("Pause")),
                            {Font::small(), style::accent, Align::left});
}

}  // namespace quartet::bricks
