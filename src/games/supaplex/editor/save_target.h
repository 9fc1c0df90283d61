#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "games/supaplex/files/level_origin.h"
#include "games/supaplex/files/my_levels.h"
#include "platform/host.h"

namespace quartet::supaplex {

/// Where a draft is saved. Until it is saved, an autosave is kept among the player's levels, so
/// that the work survives however the editor is closed.
///
/// Another window or program may change either file meanwhile, or give its name to another level.
/// So a file is replaced or removed only while it holds the bytes that were last seen in it.
class SaveTarget {
 public:
  enum class Mode : std::uint8_t { if_unchanged, overwrite, as_new_level };

  /// Saves to a new file among the player's levels.
  SaveTarget() = default;
  /// For an autosave, that is the level which the work was begun on.
  static SaveTarget of(Host& host, const OwnLevel& own);
  /// Saves to a path outside the player's data folder. `read` is nullopt if it does not exist.
  static SaveTarget on_disk(std::string path, const std::optional<TextFile>& read);

  bool has_autosave() const { return !autosave_file_.empty(); }
  const LevelOrigin& origin() const { return origin_; }

  /// Returns false, and writes nothing, if the mode is `if_unchanged` and the file has changed.
  Result<bool> save(Host& host, const Level& level, Mode mode);
  Result<> autosave(Storage& storage, const Level& level);
  void discard_autosave(Storage& storage);

 private:
  LevelOrigin origin_;
  std::string autosave_file_;
  std::string autosave_hash_;
};

}  // namespace quartet::supaplex
