#pragma once

#include <string>

#include "platform/storage.h"

// The editor's autosave is an ordinary level file. A note beside it says which level the work was
// begun on, so that saving it later updates that level.

namespace quartet::supaplex {

/// The file that a level was read from or last written to.
struct LevelOrigin {
  std::string file;         ///< Empty for a new level.
  std::string hash;         ///< The file's hash at that time. Empty if there was no file.
  bool is_on_disk = false;  ///< True if `file` is a path outside the player's data folder.
};

/// With no note, or one that cannot be read, the work counts as a new level.
LevelOrigin load_origin(Storage& storage, const std::string& autosave_file);
Result<> store_origin(Storage& storage, const std::string& autosave_file,
                      const LevelOrigin& origin);
void remove_origin(Storage& storage, const std::string& autosave_file);

}  // namespace quartet::supaplex
