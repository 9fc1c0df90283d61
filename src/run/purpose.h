#pragma once

#include <optional>
#include <string>

#include "run/replay.h"
#include "text/text_file.h"

namespace quartet {

/// Someone else's result, which a contest is played against.
struct Rival {
  std::string id;    ///< `Challenge::id`. Empty for a rival who is only a ghost to race.
  std::string name;  ///< May be empty.
  RunFlags flags;
  std::optional<Status> result;  ///< A level that was sent without a solution has none.
  std::optional<Replay> replay;  ///< For the ghost.
};

/// A save carries a level file of up to this size.
inline constexpr std::size_t most_carried_bytes = std::size_t{256} << 10U;

/// What a run is for, beyond the `RunFlags` that a replay holds too. A run keeps its purpose when
/// it is saved, loaded, rewound or restarted.
struct Purpose {
  std::optional<Rival> rival;  ///< Set for a contest.
  /// The file that the player opened to play this level. The bytes are empty if the game has stored
  /// the file elsewhere.
  TextFile level_file;
  /// For a run that is made tick by tick: the inputs of all its ticks, the later ones too. Its
  /// marks mean nothing. A restart drops it.
  std::optional<InputLog> plan;
  bool keeps_seed = false;   ///< Someone chose the seed, so a restart draws no new one.
  bool keeps_rules = false;  ///< A restart stays with this version of the rules.

  /// Empty unless the run is a contest.
  std::string rival_id() const { return rival ? rival->id : ""; }
};

Json purpose_to_json(const Purpose& purpose);
/// Null gives the default purpose, as saves before version 3 have none.
Result<Purpose> purpose_from_json(const Json& json);

}  // namespace quartet
