#include "games/bricks/screens/first_hint.h"

#include <algorithm>
#include <string>

#include "games/bricks/model/game.h"
#include "games/bricks/rules/rules.h"
#include "games/bricks/screens/controls.h"
#include "games/bricks/view/art.h"
#include "gfx/shapes.h"
#include "ui/icons.h"

namespace quartet::bricks {
namespace {

constexpr int words_top = 200;  // px from the top of the field.

// A sentence with a smaller line below it, between the blocks and the cannon.
void draw_words(const Painter& painter, Rect field, Phrase words, const std::string& more) {
  const Rect panel = field.strip(words_top, 68).inset(4, 0);
  const auto [first, second] = rows_of(panel, {the_rest, 26}, 2);
  painter.canvas.tint(panel, ink::black, 55);
  painter.fitted(first, painter.tr(words), {.color = ink::white});
  painter.fitted(second, more, {.font = Font::small(), .color = style::accent});
}

// The finger rests on the lesson's aim line, so that a touch there goes through the door.
void draw_finger(Canvas& canvas, Rect field, const State& state, Ticks time) {
  const Point tip =
      field.corner() + on_floor(state.cannon_x) + towards(-lesson_aim, 150 + sway(time, 120, 14));
  draw_ring(canvas, tip, 5, 1, ink::blue[3]);
  canvas.draw(sprites()["finger"][0], tip - Point{4, 0});
}

void draw_pause_note(const Painter& painter, Rect score, Rect magnet, const State& state,
                     Ticks time) {
  const int x = score.x + 7 + text_width(std::to_string(state.score), Font::heading());
  const Rect note{x, score.y + 4, score.width, 24};
  const std::string word = painter.tr(Phrase("Pause"));
  if (x + 13 + text_width(word, Font::small()) > magnet.x) return;  // A long score leaves no room.
  draw_icon(painter.canvas, {note.x + sway(time, 50, 1), note.y, 10, note.height}, "left",
            style::accent);
  painter.unrecorded().text(note.moved({13, 0}), word, {Font::small(), style::accent, Align::left});
}

}  // namespace

bool needs_first_hint(Context& context) {
  const HighScores released =
      score_board().table.under_rules(1).load(context.host.storage()).value_or(HighScores{});
  return !context.settings().is_on(has_played_setting) && released.empty();
}

void retire_first_hint(Context& context) {
  context.change_settings(
      [](Settings& settings) { settings.of_games[has_played_setting.name] = true; });
}

void FirstHint::react(const Events& events) {
  if (std::ranges::count(events, Event::What::recalled, &Event::what) > 0) has_recalled_ = true;
}

void FirstHint::draw(const Painter& painter, const Places& places, const Bindings& bindings,
                     const State& state, Ticks time) const {
  const Translator& tr = painter.tr;
  const Rect field = places.field;
  const bool is_touch = painter.device == Device::touch;
  const auto name = [&](Action action) {
    return cap_name(*std::ranges::find(bindings, action, &Binding::action), painter.device);
  };
  if (!has_paused_) draw_pause_note(painter, places.score, places.recall, state, time);
  if ((lowest_row(state.blocks) + 1) * block_side > words_top) return;  // They would hide blocks.

  constexpr int explained_shots = 3;
  const bool is_early = state.shots <= explained_shots;
  if (state.shots == 0) {
    draw_words(painter, field, Phrase("Drag to aim, and let go to shoot"),
               is_touch ? tr(Phrase("Tap the score to pause"))
                        : tr(Phrase("Or aim with {0} {1}, and press {2}"), name(action::left),
                             name(action::right), name(shoot_action)));
    draw_finger(painter.canvas, field, state, time);
  } else if (is_early && state.shots > 1 && !state.can_shoot() && !has_recalled_) {
    draw_words(painter, field, Phrase("Tap the magnet to end a shot early"),
               is_touch ? "" : tr(Phrase("Or press {0}"), name(recall_action)));
    draw_ring(painter.canvas, places.recall.centre(), 15 + sway(time, 50, 1), 1, style::accent);
  } else if (explains_balls_ && is_early) {
    const int earned = state.can_shoot() ? state.balls : std::min(state.shot.hits, most_balls);
    draw_words(painter, field, Phrase("Your next shot gets one ball for each hit, and no others"),
               tr(Phrase("Balls: {0}"), earned));
  } else if (explains_balls_ && state.can_shoot() && state.balls <= 2 * first_balls) {
    draw_words(painter, field, Phrase("Get behind the blocks to earn more balls"),
               tr(Phrase("Balls: {0}"), state.balls));
  } else if (state.can_shoot()) {
    painter.text(field.strip(words_top + 42, 26), tr(Phrase("Balls: {0}"), state.balls),
                 {.font = Font::small(), .color = style::accent});
  }
}

}  // namespace quartet::bricks
