#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "platform/storage.h"
#include "run/save.h"

// An autosave is a run that was left unfinished. Each has a file of its own, so that two copies of
// the program never write over each other's.

namespace quartet {

struct Autosave {
  std::string file;
  Save save;
};

struct Autosaves {
  std::vector<Autosave> runs;  ///< Newest first.
  std::vector<Error> errors;
};

/// Loads the autosaves of the game that has these rule sets. A damaged file is moved aside, so that
/// it is reported only once. One with newer rules is an error, and stays as it is.
Autosaves load_autosaves(Storage& storage, RuleSets rule_sets);

/// Writes the autosave of the run that is being played.
class Autosaver {
 public:
  enum class WriteMode : std::uint8_t { wait_for_disk, in_background };

  Autosaver(Storage& storage, RuleSets rule_sets) : storage_(storage), rule_sets_(rule_sets) {}

  /// The run has been resumed from that file.
  void adopt(std::string file) { file_ = std::move(file); }
  /// The first save of a run replaces older autosaves of the same kind, and any of a practice run.
  /// Those runs move to the recent replays.
  Result<> save(Save save, WriteMode mode);
  /// Adds a run that is over to the recent replays, and deletes its autosave.
  Result<> archive(const Replay& replay);

 private:
  void make_room_for(const Replay& newcomer);

  Storage& storage_;
  RuleSets rule_sets_;
  std::string file_;  // Empty until the run is first saved.
};

}  // namespace quartet
