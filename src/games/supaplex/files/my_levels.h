#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "games/supaplex/files/packs.h"
#include "games/supaplex/levels/level.h"
#include "platform/storage.h"
#include "store/merger.h"

// The levels that the player has made or imported. They are text files in the data folder.

namespace quartet::supaplex {

struct OwnLevel {
  std::string file;
  Result<Level> level;
  std::string hash;  ///< As `stored_level_hash` gave it when the level was read.

  /// Whether this file is the editor's autosave of changes that were never saved.
  bool is_autosave() const;
};

/// Levels that cannot be read are listed too, each with its error.
std::vector<OwnLevel> load_my_levels(Storage& storage);

/// The saved levels, to choose from. No wins are stored under this pack.
Pack my_levels_as_pack(Storage& storage, const Translator& tr);

/// Returns nullopt if there is no such file, or it holds no level.
std::optional<Level> stored_level(Storage& storage, const std::string& file);

struct AddedLevel {
  std::string file;
  bool is_new = false;  ///< False if the very same level was there.
};
Result<AddedLevel> add_my_level(Storage& storage, const Level& level);

inline constexpr const char* unreadable_level_hash = "unreadable";

/// The hash of the file's bytes, or an empty string if there is no such file. Names are used again,
/// so only this tells whether a file still holds the level that was read from it.
std::string stored_level_hash(Storage& storage, const std::string& file);

/// Returns false, and keeps the file, if it has changed since it had that hash.
bool remove_level(Storage& storage, const std::string& file, const std::string& hash);

/// Whether a file of that name would be one of the player's levels.
bool is_level_file_name(const std::string& file);

enum class LevelFileKind : std::uint8_t { saved, autosaved };

/// Returns a file name that no stored level uses.
std::string free_level_file(Storage& storage, LevelFileKind kind = LevelFileKind::saved);

/// The level as file text. Fails if the text would be too large to read back.
Result<std::string> level_file_text(const Level& level);
Result<> store_level(Storage& storage, const std::string& file, const Level& level);

/// A level whose name is taken by another gets a free one.
void merge_my_levels(Merger& merger);

/// Looks for this very map, with a solution, in its pack, the campaign and the player's levels.
std::optional<Level> known_level(Storage& storage, const Level& played);

}  // namespace quartet::supaplex
