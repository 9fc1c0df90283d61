#include "games/invaders/view/coach.h"

#include <algorithm>
#include <string>

#include "games/invaders/rules/scoring.h"
#include "games/invaders/view/art.h"
#include "gfx/shapes.h"
#include "ui/layout.h"

namespace quartet::invaders {
namespace {

constexpr int picture_width = 44;

// Upright there is room for the line in the sky. Otherwise it lies in the bonus ship's lane.
Rect line_of(const BattleLayout& layout) {
  constexpr int height = 16;
  const bool has_sky = layout.shrink > 1 && layout.frame.y - layout.hud.bottom() > 70;
  return layout.frame.strip(has_sky ? -height - 3 : layout.field().y - layout.frame.y, height);
}

}  // namespace

void draw_coach(const Painter& painter, const BattleLayout& layout, const State& state) {
  constexpr int last_coached_level = 2;
  constexpr int fours_to_learn = 3;
  if (!state.tuning.has_chains || state.level > last_coached_level || state.interlude_ticks > 0 ||
      state.outcome != Outcome::playing || state.shots_fired == 0)
    return;
  const Fighter& leader = *std::ranges::max_element(state.fighters, {}, &Fighter::score);
  const bool teaches_fours = state.level == 1 && leader.tally.fours.count < fours_to_learn;
  if (!teaches_fours && multiplier_of(leader.chain) > 1) return;

  const std::string words =
      painter.tr(teaches_fours ? Phrase("Four of one colour in a row: a bonus")
                               : Phrase("Hit without a pause to double points"));
  const Rect line = line_of(layout);
  const Font& font = font_to_fit(words, line.width - picture_width - 8);
  const Rect plate = line.middle({picture_width + text_width(words, font) + 8, line.height});
  const auto [picture, label] = columns_of(plate.inset(2, 0), {picture_width, the_rest});
  fill_rounded(painter.canvas, plate, ink::black);
  painter.text(label, words, {font, style::accent});
  if (teaches_fours) {
    draw_pips(painter.canvas, picture.corner() + Point{2, 4}, leader.chain);
  } else {
    draw_gauge(painter.canvas, picture.middle({picture_width - 6, 6}), leader.chain.links,
               links_per_step, color_of_multiplier(2));
  }
}

}  // namespace quartet::invaders
