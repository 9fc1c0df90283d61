#include "games/supaplex/solver/archive.h"
#include "core/hash.h"

#include <algorithm>
#include <limits>

namespace quartet::supaplex {
namespace {

constexpr std::size_t sighting_slots = std::size_t{1} << 18U;
constexpr int most_sightings = std::numeric_limits<std::uint8_t>::max();
constexpr int staleness_of_a_repeat = 4;
// A shelf that costs this much more than the best gets a quarter of its tries.
constexpr int tolerated_cost = 2 * Standing::electron_cost;

constexpr std::uint64_t mixed(std::uint64_t hash, int value) {
  hash = (hash ^ static_cast<std::uint64_t>(value)) * 0x9e3779b97f4a7c15;
  return hash ^ hash >> 29U;
}

}  // namespace

void Archive::clear() {
  shelves_.clear();
  shelf_numbers_.clear();
  sightings_.assign(sighting_slots, 0);
}

// Returns how often the feature had been seen before.
int Archive::count_sighting(std::uint64_t feature) {
  std::uint8_t& count = sightings_[(feature >> 32U) % sighting_slots];
  return count == most_sightings ? count : count++;
}

bool Archive::add(const Visit& visit) {
  const auto [place, is_first] =
      shelf_numbers_.try_emplace(visit.standing, static_cast<int>(shelves_.size()));
  if (is_first) shelves_.push_back({visit.standing, visit.waste});
  const std::uint64_t salt = mixed(0, place->second + 1);

  int rarest_change = most_sightings;
  for_each_change(visit.before, visit.terrain, [&](int cell) {
    const int feature = cell * ground_count + static_cast<int>(visit.terrain[cell]);
    rarest_change = std::min(rarest_change, count_sighting(mixed(salt, feature)));
  });

  loose_things_.resize(visit.terrain.size());
  std::ranges::transform(visit.terrain.cells, loose_things_.begin(), [](Ground ground) {
    return is_pushable(ground) || ground == Ground::electron ? ground : Ground::open;
  });
  const std::uint64_t layout = salt + fingerprint_of(std::as_bytes(std::span(loose_things_)));
  const int hero = visit.terrain.hero;
  int repeats = rarest_change + count_sighting(mixed(salt, -hero));
  repeats += count_sighting(mixed(layout, hero));
  const int staleness = staleness_of_a_repeat * repeats + count_sighting(layout) + visit.waste;

  Shelf& shelf = shelves_[place->second];
  shelf.least_waste = std::min(shelf.least_waste, visit.waste);
  shelf.entries.push({staleness, visit.node});
  return rarest_change == 0;
}

int Archive::choose(int caution) {
  const auto cost_of = [&](const Shelf& shelf) { return shelf.standing.cost(caution); };
  const int least_cost = cost_of(*std::ranges::min_element(shelves_, {}, cost_of));
  Shelf& chosen = *std::ranges::min_element(shelves_, {}, [&](const Shelf& shelf) {
    const double lag = cost_of(shelf) - least_cost + tolerated_cost;
    const int staleness = shelf.entries.top().staleness - shelf.least_waste;
    return lag * lag * (shelf.tries + 1) * (staleness + staleness_of_a_repeat);
  });
  ++chosen.tries;
  const Entry entry = chosen.entries.top();
  chosen.entries.pop();
  chosen.entries.push({entry.staleness + staleness_of_a_repeat, entry.node});
  return entry.node;
}

}  // namespace quartet::supaplex
