#pragma once

// The sets that the player has put together. A set has copies of its levels, so it outlives the
// packs and the files that they came from.

#include <string>
#include <vector>

#include "games/supaplex/levels/level.h"
#include "store/merger.h"

namespace quartet::supaplex {

inline constexpr int most_set_levels = 111;

struct OwnSet {
  std::string name;
  std::vector<std::string> levels;  ///< The text of each, in order.

  bool operator==(const OwnSet&) const = default;
  static void fields(auto& self, auto&& field) {
    field("name", self.name);
    field("levels", self.levels);
  }
};

/// A set's id is also its id as a pack. `unique` is a `Profile::new_id`.
inline std::string own_set_id(const std::string& unique) { return "set-" + unique; }
inline bool is_own_set(std::string_view id) { return id.starts_with("set-"); }

std::vector<std::string> list_own_sets(Storage& storage);
/// A set that is not there is empty, and has no name.
Result<OwnSet> load_own_set(Storage& storage, const std::string& id);
Result<std::vector<Level>> levels_of(const OwnSet& set);
/// Changes the set as it is stored now, and makes it if need be.
Result<> change_own_set(Storage& storage, const std::string& id,
                        const std::function<void(OwnSet&)>& change);
void remove_own_set(Storage& storage, const std::string& id);

/// What a set holds for this level.
std::string text_in_set(const Level& level);
/// A level of the player's has been saved anew: the sets that have it get the new version.
Result<> update_own_sets(Storage& storage, const Level& before, const Level& after);

/// A set that differs from ours of the same id is kept beside it.
void merge_own_sets(Merger& merger);

}  // namespace quartet::supaplex
