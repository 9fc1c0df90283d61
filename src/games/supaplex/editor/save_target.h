#pragma once

#include <optional>
#include <string>

#include "games/supaplex/files/my_levels.h"
#include "ui/context.h"

namespace quartet::supaplex {

/// Where a draft is saved. Until it is saved, an autosave is kept among the player's levels, so
/// that the work survives however the editor is closed.
class SaveTarget {
 public:
  /// Saves to a new file among the player's levels.
  SaveTarget() = default;
  static SaveTarget of(const OwnLevel& own);
  /// Saves to a path outside the player's data folder.
  static SaveTarget on_disk(std::string path);

  bool has_autosave() const { return !autosave_file_.empty(); }

  Result<> save(Host& host, const Level& level);
  Result<> autosave(Storage& storage, const Level& level);
  void discard_autosave(Storage& storage);

 private:
  std::string file_;
  bool is_on_disk_ = false;
  std::string autosave_file_;
};

/// Exports the level as a file for the player to keep.
void export_level(Context& context, const Level& level);

/// Adds the file to the player's levels, and returns its stored name. On failure, shows a notice
/// and returns nullopt.
std::optional<std::string> import_level(Context& context, const TextFile& file);

}  // namespace quartet::supaplex
