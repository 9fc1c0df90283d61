#include "games/supaplex/model/causes.h"

#include <algorithm>

#include "games/supaplex/rules/rules.h"
#include "run/simulation_of.h"

namespace quartet::supaplex {
namespace {

// `above` is the cell over the hero before the fatal tick, and `events` are that tick's.
Phrase cause_of(Cell above, const Events& events) {
  const auto is_direct_hit = [](const Event& event) {
    return event.what == Event::What::exploded && event.kind == Kind::hero;
  };
  if (std::ranges::none_of(events, is_direct_hit)) return Phrase("Caught in a blast");
  if (!is_falling(above)) return Phrase("Cut by scissors");
  return above.kind == Kind::stone ? Phrase("Hit by a falling stone")
                                   : Phrase("Hit by a falling electron");
}

}  // namespace

std::optional<Phrase> cause_of_death(const Run& run) {
  const std::optional<InputLog>& inputs = run.inputs();
  if (!inputs) return std::nullopt;
  SimulationPtr again = run.start();
  const auto& level = as<Rules>(*again);
  for (Ticks tick = 0; tick < inputs->length(); ++tick) {
    const Cell above = level.state().grid[next_to(level.state().hero, Direction::up)];
    again->step(inputs->at(tick));
    if (!level.state().hero_alive()) return cause_of(above, level.events());
  }
  return std::nullopt;
}

}  // namespace quartet::supaplex
