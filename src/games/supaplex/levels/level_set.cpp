#include "games/supaplex/levels/level_set.h"

#include "games/supaplex/levels/classic_reading.h"
#include "text/words.h"

namespace quartet::supaplex {

namespace {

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
