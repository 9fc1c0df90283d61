#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "games/supaplex/levels/level.h"

namespace quartet::supaplex {

inline constexpr std::size_t max_level_set_bytes = std::size_t{16} << 20U;

/// The levels of any level file. Those of a set are numbered from 1, and one by itself has 0.
struct LevelSet {
  /// The bytes of a file that belong to no level, kept so that it can be written again.
  struct Padding {
    std::string winplex_header;     ///< Empty for the usual header.
    std::vector<std::string> gaps;  ///< Before each level of an MPX file, and after the last.
    std::string
        spare_bytes;  ///< After the last whole level of a set. The original never reads them.
  };

  std::vector<Level> levels;
  Padding padding;

  bool is_set() const { return levels.size() > 1; }
  /// The level of that number, or with none the first.
  Result<Level> choose(std::optional<int> number) const;
};

/// True for an SP or MPX file, a level set or an old-style demo, though perhaps a damaged one.
bool is_level_data(const TextFile& file);
/// True for a file that lies beside level sets and holds no level, such as PLAYER.LST.
bool is_side_file(const TextFile& file);

/// For PLAYER.LST and its numbered kin, the name of the set whose progress they hold, in lower
/// case. Empty for any other file.
std::string set_of_player_list(const TextFile& file);
/// Each player who has won something, with the numbers of those levels.
std::map<std::string, std::vector<int>> read_player_list(std::string_view bytes);

/// In lower case, without the dot. Empty if the name has none.
std::string extension_of(std::string_view name);
/// "dat", or "d00" to "d99".
bool is_level_set_extension(std::string_view extension);

/// Reads our text, an SP or MPX file or a level set, going by its content. An old-style demo has no
/// level of its own, and takes it from `pack`. An error starts with the file's name.
Result<LevelSet> read_levels(const TextFile& file, const std::optional<TextFile>& pack = {});

}  // namespace quartet::supaplex
