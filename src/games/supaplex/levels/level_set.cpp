#include "games/supaplex/levels/level_set.h"

#include "games/supaplex/levels/classic_layout.h"
#include "games/supaplex/levels/classic_reading.h"
#include "text/dos_text.h"
#include "text/words.h"

namespace quartet::supaplex {

namespace {

// A record of PLAYER.LST has a name, the time played, and a byte for each level.
constexpr std::size_t player_record_bytes = 128;
constexpr std::size_t player_name_bytes = 8;
constexpr std::size_t player_levels_at = 12;
constexpr char level_is_won = 1;

// As in "dat" and "d00" to "d99".
bool is_in_series(std::string_view extension, std::string_view first) {
  return extension == first || (extension.size() == 3 && extension.front() == first.front() &&
                                parse_integer(extension.substr(1), 0, 99));
}

// Side files are mostly zeros, and so pass for an empty map. Only their names tell what they are.
Result<> check_name(const TextFile& file) {
  const std::string extension = extension_of(file.name);
  if (file.bytes.starts_with("BTS0") || extension == "nsp")
    return fail("it is another game's demo, and holds no level");
  if (is_in_series(extension, "sav"))
    return fail("it is a saved game of the original, and holds no level");
  if (is_in_series(extension, "lst"))
    return fail("it is the original's list of players, titles or times, and holds no level");
  return {};
}

}  // namespace

Result<Level> LevelSet::choose(std::optional<int> number) const {
  const int wanted = number.value_or(1);
  if (wanted < 1 || wanted > std::ssize(levels))
    return fail("--level: there are levels 1 to {}, not {}", levels.size(), wanted);
  return levels[wanted - 1];
}

bool is_level_data(const TextFile& file) {
  return classic::resembles_classic_file(file.bytes) && !is_side_file(file);
}

bool is_side_file(const TextFile& file) {
  if (check_name(file)) return false;
  return classic::is_binary(file.bytes) ? !classic::is_plainly_a_level(file.bytes)
                                        : !parse_level(file);
}

std::string set_of_player_list(const TextFile& file) {
  const std::string extension = extension_of(file.name);
  if (!ascii_lower(file.base_name()).starts_with("player") || !is_in_series(extension, "lst") ||
      !is_side_file(file) || file.bytes.size() % player_record_bytes != 0)
    return "";
  return extension == "lst" ? "levels.dat" : "levels.d" + extension.substr(1);
}

std::map<std::string, std::vector<int>> read_player_list(std::string_view bytes) {
  std::map<std::string, std::vector<int>> players;
  for (; bytes.size() >= player_record_bytes; bytes.remove_prefix(player_record_bytes)) {
    const std::string name = from_dos(trim(bytes.substr(0, player_name_bytes)));
    if (name == "--------") continue;  // The record is not in use.
    for (int number = 1; number <= classic::original_set_levels; ++number) {
      if (bytes[player_levels_at + number - 1] == level_is_won) players[name].push_back(number);
    }
  }
  return players;
}

std::string extension_of(std::string_view name) {
  const auto dot = name.find_last_of("./\\");
  return dot == std::string_view::npos || name[dot] != '.' ? "" : ascii_lower(name.substr(dot + 1));
}

bool is_level_set_extension(std::string_view extension) { return is_in_series(extension, "dat"); }

Result<LevelSet> read_levels(const TextFile& file, const std::optional<TextFile>& pack) {
  const auto alone = [](Level level) { return LevelSet{{std::move(level)}}; };
  if (auto openable = check_openable(file); !openable) return pass_on(openable);
  if (is_side_file(file)) return pass_on(check_name(file), file.name);
  if (!classic::is_binary(file.bytes)) return parse_level(file).map(alone);
  Result<LevelSet> read;
  if (classic::is_old_demo(file.bytes) && pack) {
    const auto set = read_levels(*pack);
    if (!set) return pass_on(set);
    read = classic::read_old_demo(file.bytes, *set).map(alone);
  } else {
    read = classic::read_binary(file.bytes);
  }
  return read ? read : pass_on(read, file.name);
}

}  // namespace quartet::supaplex
