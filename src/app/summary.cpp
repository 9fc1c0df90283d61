#include "app/summary.h"

#include <array>
#include <nlohmann/json.hpp>

namespace quartet {

nlohmann::ordered_json summary_of(const Game& game, const SetupOptions& setup,
                                  const Simulation& simulation) {
  const Status status = simulation.status();
  nlohmann::ordered_json summary{
      {"game", game.id()},     {"seed", setup.seed.value_or(default_seed)},
      {"ticks", status.ticks}, {"outcome", name_of(status.outcome)},
      {"level", status.level}, {"score", status.score}};
  simulation.describe(summary);
  return summary;
}

}  // namespace quartet
