#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <queue>
#include <vector>

#include "games/supaplex/solver/terrain.h"

namespace quartet::supaplex {

/// How far a position seems to be from a win.
struct Standing {
  int missing = 0;  ///< Electrons.
  int trouble = 0;
  int distance = 0;  ///< From 0 to below `electron_cost`.
  int means = 0;     ///< Sets apart positions that have other things left to blast with.

  static constexpr int electron_cost = 32;

  /// Lower is better. `caution` is the price of trouble, in quarters of an electron.
  int cost(int caution) const {
    return electron_cost * missing + electron_cost / 4 * caution * trouble + distance;
  }
  auto operator<=>(const Standing&) const = default;
};

/// Decides from which of the visited positions the search goes on. Positions of one standing share
/// a shelf. Better shelves are tried more often, and within a shelf the most unusual positions.
class Archive {
 public:
  struct Visit {
    int node;
    Standing standing;
    const Terrain& terrain;
    const Terrain& before;  ///< Where the visit came from.
    int waste;              ///< What it has cost to get there. This ranks it within its shelf.
  };

  void clear();
  /// Returns true if the visit shows something that no other on its shelf has shown.
  bool add(const Visit& visit);
  /// Returns a node. The archive must not be empty.
  int choose(int caution);

 private:
  struct Entry {
    int staleness;
    int node;

    // The queue's top is the freshest, and of equals the latest.
    bool operator<(const Entry& other) const {
      return staleness != other.staleness ? staleness > other.staleness : node < other.node;
    }
  };
  struct Shelf {
    Standing standing;
    int least_waste = 0;
    int tries = 0;
    std::priority_queue<Entry> entries;
  };

  int count_sighting(std::uint64_t feature);

  std::vector<Ground> loose_things_;  // Scratch space for `add`.
  std::vector<Shelf> shelves_;
  std::map<Standing, int> shelf_numbers_;
  std::vector<std::uint8_t> sightings_;  // By a hash. Features that collide merely seem staler.
};

}  // namespace quartet::supaplex
