#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "platform/storage.h"
#include "run/save.h"
#include "store/merger.h"

// An autosave is a run that was left unfinished. It is the file GAME/kept/ID.json, where the id
// belongs to the run for life. If two windows take one run different ways, the second to save
// writes GAME/kept/ID.SUFFIX.json, so neither loses its progress. A synced folder's conflict copy
// has the id in its name too, and so is the same run.

namespace quartet {

std::string autosave_file(RuleSets rule_sets, const std::string& run_id);

struct Autosave {
  std::string file;
  Save save;
};

struct Autosaves {
  std::vector<Autosave> runs;  ///< Newest first.
  std::vector<Error> errors;
};

/// Loads the autosaves of the game that has these rule sets. An autosave is left out if another of
/// the same run holds all its play.
Autosaves load_autosaves(Storage& storage, RuleSets rule_sets);
/// Reads autosaves only until one has a replay that `matches`.
bool any_autosave(Storage& storage, RuleSets rule_sets, bool (*matches)(const Replay&));
/// Moves each damaged autosave aside, so that it is reported only once.
void set_aside_damaged_autosaves(Storage& storage, RuleSets rule_sets);

/// True if the player has pressed anything in the run.
bool was_played(const Replay& run);
/// True if `later` is the same game as `earlier`, and holds all that the player did in that.
bool continues(const Replay& later, const Replay& earlier);

/// Takes each of a backup's unfinished runs, unless one of our autosaves or replays contains it.
void merge_autosaves(Merger& merger, RuleSets rule_sets);

/// Writes the autosave of one run, and never overwrites or deletes play from another window.
class Autosaver {
 public:
  enum class WriteMode : std::uint8_t { wait_for_disk, in_background };

  /// For a new run. `run_id` must be unique.
  Autosaver(Storage& storage, RuleSets rule_sets, const std::string& run_id);
  /// For a run that is resumed from `saved`.
  Autosaver(Storage& storage, RuleSets rule_sets, const Autosave& saved);

  std::string run_id() const;
  const std::string& file() const { return file_; }

  Result<> save(const Save& save, WriteMode mode);
  /// Adds a run that has ended, or was given up, to the recent replays. The autosave is deleted
  /// only once that has succeeded.
  Result<> archive(const Replay& replay);

 private:
  enum class Holder : std::uint8_t { nobody, this_window, another_window };
  /// Who wrote the file last. If another window did, `theirs` gets its run, if that can be read.
  Holder find_holder(std::optional<Replay>& theirs) const;
  void remove_copies_of(const Replay& run);

  Storage* storage_;
  RuleSets rule_sets_;
  std::string file_;
  std::optional<Replay> last_stored_;  // What this window last read from the file, or wrote to it.
  std::string replaced_seal_;          // Still in the file if the last background write failed.
  bool has_saved_ = false;
};

}  // namespace quartet
