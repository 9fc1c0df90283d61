#include "games/bricks/view/level_banner.h"

#include "core/ticks.h"
#include "games/bricks/rules/designs.h"
#include "games/bricks/view/art.h"

namespace quartet::bricks {
namespace {

constexpr int result_ticks = 110;
constexpr int next_level_ticks = 70;

}  // namespace

LevelBanner::LevelBanner(const State& state, int shots)
    : ticks_left_(next_level_ticks), shots_(shots), next_level_(state.level) {
  if (!state.tuning.has_par) return;
  ticks_left_ += result_ticks;
  par_ = par_of(state.seed, state.level - 1, state.tuning);
  next_par_ = par_of(state.seed, state.level, state.tuning);
}

void LevelBanner::tick() { count_down(ticks_left_); }

void LevelBanner::draw(const Painter& painter, Rect field) const {
  if (ticks_left_ == 0) return;
  const Translator& tr = painter.tr;
  const Rect heading = field.strip(244, 24);
  const Rect detail = field.strip(268, 16);
  const Color festive = colors_of_ball(painter.effect_options.flashing ? ticks_left_ / 5 : 0)[2];
  if (ticks_left_ <= next_level_ticks) {
    painter.text(heading, tr(Phrase("Level {0}"), next_level_), {Font::heading(), festive});
    if (next_par_ > 0) painter.text(detail, tr(Phrase("Par: {0}"), next_par_));
    return;
  }
  auto verdict = Phrase("Level complete!");
  if (shots_ <= par_) verdict = shots_ < par_ ? Phrase("Under par!") : Phrase("On par!");
  painter.text(heading, tr(verdict),
               {font_to_fit(tr(verdict), heading.width, Font::heading()),
                shots_ <= par_ ? style::good : ink::white});
  painter.text(detail, tr(Phrase("Shots: {0}"), shots_) + " · " + tr(Phrase("Par: {0}"), par_));
}

}  // namespace quartet::bricks
