#include "games/quantum/view/view.h"

#include <utility>

#include "games/quantum/rules/rules.h"
#include "games/quantum/view/banners.h"
#include "games/quantum/view/hud.h"
#include "run/simulation_of.h"

namespace quartet::quantum {
namespace {

constexpr int news_ticks = 2 * ticks_per_second;

}  // namespace

void View::compare_with(Best best) {
  best_ = std::move(best);
  flight_.show_best(best_.distance);
}

void View::react(const Simulation& simulation, Mixer& mixer) {
  const State& state = as<Rules>(simulation).state();
  const Events& events = as<Rules>(simulation).events();
  flight_.react(events, state);
  soundtrack_.play(events, state, mixer);
  if (std::ranges::count(events, Event::What::entered_sector, &Event::what) > 0)
    gate_tick_ = state.tick;
  for (const Event& event : events) {
    if (event.what == Event::What::took_bonus && event.bonus_kind <= BonusKind::sharp_speed)
      trade_tick_ = state.tick;
  }
  const std::int64_t before = std::exchange(distance_, simulation.status().score);
  if (best_.distance > 0 && before <= best_.distance && distance_ > best_.distance) {
    best_tick_ = state.tick;
    mixer.play(sounds()["best"]);
  }
}

void View::cut_to(const Simulation& simulation) {
  const State& state = as<Rules>(simulation).state();
  flight_.cut_to(state);
  soundtrack_ = {};
  gate_tick_ = state.tick;
  distance_ = simulation.status().score;
  best_tick_.reset();
  trade_tick_.reset();
}

void View::show_ghost(const Simulation* ghost) {
  const bool is_flying = ghost != nullptr && ghost->status().outcome != Outcome::lost;
  flight_.show_ghost(is_flying ? std::optional(as<Rules>(*ghost).state().ship) : std::nullopt);
}

void View::draw(const Painter& painter, Rect /*room*/, const Simulation& simulation,
                float /*progress*/) const {
  const State& state = as<Rules>(simulation).state();
  flight_.draw(painter, old_stage, state, world_of(state));
  draw_gauges(painter, state);
  draw_progress(painter, state);
  // The name has a time limit, because a ship can stay near a gate for ever.
  if (state.tick - gate_tick_ < 5 * ticks_per_second) draw_place_banner(painter, state);
  if (best_tick_ && state.tick - *best_tick_ < news_ticks && state.outcome == Outcome::playing)
    draw_news(painter, painter.tr(Phrase("Past your best!")), ink::yellow[2]);
  draw_latest_split(painter, state);
  // The trade-off is shown behind the ship, so that it hides nothing that is coming.
  if (trade_tick_ && state.tick - *trade_tick_ < ticks_per_second &&
      state.outcome == Outcome::playing)
    draw_trade_off_card(painter.unrecorded(), {0, jungle_top}, state.uncertainty);
}

void View::draw_latest_split(const Painter& painter, const State& state) const {
  if (state.splits.empty() || state.outcome != Outcome::playing ||
      state.tick - state.splits.back() >= news_ticks)
    return;
  const Ticks split = state.splits.back();
  if (state.splits.size() > best_.splits.size()) {
    draw_news(painter, format_trial_time(split), style::text);
    return;
  }
  const Ticks gap = split - best_.splits[state.splits.size() - 1];
  draw_news(painter, fmt::format("{}  {}", format_trial_time(split), format_gap(gap)),
            color_of_gap(gap));
}

}  // namespace quartet::quantum
