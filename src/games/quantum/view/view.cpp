#include "games/quantum/view/view.h"

#include <tuple>
#include <utility>

#include "games/quantum/rules/rules.h"
#include "games/quantum/view/banners.h"
#include "games/quantum/view/causes.h"
#include "games/quantum/view/hud.h"
#include "games/quantum/view/race_layout.h"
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
    if (event.what == Event::What::took_bonus && event.bonus_kind <= BonusKind::sharp_speed) {
      trade_tick_ = state.tick;
      trade_y_ = state.ship.y;
    }
  }
  advise_boost(state, events);
  const std::int64_t before = std::exchange(distance_, simulation.status().score);
  if (best_.distance > 0 && before <= best_.distance && distance_ > best_.distance) {
    news_ = {Phrase("Past your best!"), ink::yellow[2], state.tick};
    mixer.play(sounds()["best"]);
  }
  if (const std::optional<Phrase> cause = cause_of_crash(events))
    news_ = {*cause, ink::red[3], state.tick};
}

// Said once, to a player who is at top speed with a tank that can hold no more.
void View::advise_boost(const State& state, const Events& events) {
  if (std::ranges::count(events, Event::What::boosted, &Event::what) > 0) knows_boost_ = true;
  if (knows_boost_ || !state.tuning.has_boost() || state.fuel < full_tank ||
      state.ship.speed < top_speed)
    return;
  knows_boost_ = true;
  news_ = {Phrase("Hold Faster to boost"), ink::yellow[2], state.tick};
}

void View::cut_to(const Simulation& simulation) {
  const State& state = as<Rules>(simulation).state();
  flight_.cut_to(state);
  soundtrack_ = {};
  gate_tick_ = state.tick;
  distance_ = simulation.status().score;
  news_.reset();
  trade_tick_.reset();
}

void View::show_ghost(const Simulation* ghost) {
  const bool is_flying = ghost != nullptr && ghost->status().outcome != Outcome::lost;
  flight_.show_ghost(is_flying ? &as<Rules>(*ghost).state() : nullptr);
}

void View::draw(const Painter& painter, Rect room, const Simulation& simulation,
                float progress) const {
  const State& state = as<Rules>(simulation).state();
  const RaceLayout layout(room, painter.stage.is_upright(), state.field_top());
  const Message message = message_for(painter, layout.field, state);
  flight_.draw(painter, {layout.field, painter.stage, progress, message.place}, state,
               world_of(state));
  painter.mark_field(layout.field.place);
  for (const Rect strip : {layout.top_strip, layout.bottom_strip})
    draw_hud_strip(painter.canvas, strip, layout.field.place);
  draw_gauges(painter, layout.gauges, state);
  draw_progress(painter, layout.progress, state);
  if (message.draw) message.draw(message.place);
}

View::Message View::message_for(const Painter& painter, const Field& field,
                                const State& state) const {
  const auto is_within = [&](Ticks ticks, std::optional<Ticks> since) {
    return state.outcome == Outcome::playing && since && state.tick - *since < ticks;
  };
  const auto news = [&](const std::string& words, Color color) -> Message {
    return {place_of_news(field, words),
            [&painter, words, color](Rect box) { draw_news(painter, box, words, color); }};
  };
  // The cause of the last crash stays up over the wreck.
  if (news_ && (state.outcome == Outcome::lost || is_within(news_ticks, news_->tick)))
    return news(painter.tr(news_->words), news_->color);
  if (is_within(ticks_per_second, trade_tick_)) {
    return {place_of_card(field, trade_y_),
            [&](Rect card) { draw_trade_off_card(painter, card.corner(), state.uncertainty); }};
  }
  if (!state.splits.empty() && is_within(news_ticks, state.splits.back()))
    return std::apply(news, latest_split(state));
  // The name has a time limit, because a ship can stay near a gate for ever.
  if (is_within(5 * ticks_per_second, gate_tick_) && is_at_gate(state))
    return {place_of_banner(field), [&](Rect place) { draw_place_banner(painter, place, state); }};
  return {};
}

std::pair<std::string, Color> View::latest_split(const State& state) const {
  const Ticks split = state.splits.back();
  if (state.splits.size() > best_.splits.size()) return {format_trial_time(split), style::text};
  const Ticks gap = split - best_.splits[state.splits.size() - 1];
  return {fmt::format("{}  {}", format_trial_time(split), format_gap(gap)), color_of_gap(gap)};
}

}  // namespace quartet::quantum
