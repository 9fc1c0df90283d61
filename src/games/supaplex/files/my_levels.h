#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "games/supaplex/files/level.h"
#include "platform/storage.h"

// The levels that the player has made or imported: text files among their data.

namespace quartet::supaplex {

struct OwnLevel {
  std::string file;
  Result<Level> level;

  /// It holds changes that the editor was closed on.
  bool is_rescued() const;
};

/// Those that cannot be read are listed too, each with its cause.
std::vector<OwnLevel> load_my_levels(Storage& storage);

enum class Shelf : std::uint8_t { saved, rescued };

/// A name that no level has.
std::string free_level_file(Storage& storage, Shelf shelf = Shelf::saved);

/// Refuses a level that would be too large to read back.
Result<std::string> level_file_text(const Level& level);
Result<> store_level(Storage& storage, const std::string& file, const Level& level);

/// The solution of a level of the campaign, or of the player's own, with this map; or none.
std::string known_solution(Storage& storage, const Setup& setup);

}  // namespace quartet::supaplex
