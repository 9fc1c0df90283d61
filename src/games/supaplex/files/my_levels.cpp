#include "games/supaplex/files/my_levels.h"

#include <algorithm>

#include "core/hash.h"
#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/files/level_origin.h"
#include "games/supaplex/files/packs.h"
#include "text/unicode.h"

namespace quartet::supaplex {
namespace {

constexpr const char* my_levels_folder = "supaplex/levels/";
constexpr const char* level_autosave_prefix = "supaplex/levels/unsaved-";

OwnLevel load_level(Storage& storage, const std::string& file) {
  const auto read = storage.read(file);
  if (!read) return {file, pass_on(read, printable(file)), unreadable_level_hash};
  const std::string bytes = read->value_or("");
  return {file, parse_level({printable(file), bytes}), hash_of_bytes(bytes)};
}

}  // namespace

bool OwnLevel::is_autosave() const { return file.starts_with(level_autosave_prefix); }

std::vector<OwnLevel> load_my_levels(Storage& storage) {
  std::vector<OwnLevel> levels;
  for (const std::string& file : storage.list(my_levels_folder, ".txt"))
    levels.push_back(load_level(storage, file));
  return levels;
}

std::string stored_level_hash(Storage& storage, const std::string& file) {
  const auto read = storage.read(file);
  if (!read) return unreadable_level_hash;
  const std::optional<std::string>& bytes = *read;
  return bytes ? hash_of_bytes(*bytes) : "";
}

bool remove_level(Storage& storage, const std::string& file, const std::string& hash) {
  const auto lock = storage.lock();
  if (const std::string now = stored_level_hash(storage, file); now != hash) return now.empty();
  storage.remove(file);
  remove_origin(storage, file);
  return true;
}

bool is_level_file_name(const std::string& file) {
  return file.substr(0, file.find_last_of("/\\") + 1) == my_levels_folder && file.ends_with(".txt");
}

std::string free_level_file(Storage& storage, LevelFileKind kind) {
  const std::vector<std::string> taken = storage.list(my_levels_folder, ".txt");
  const std::string prefix = kind == LevelFileKind::autosaved
                                 ? level_autosave_prefix
                                 : std::string(my_levels_folder) + "level-";
  for (int number = 1;; ++number) {
    std::string file = fmt::format("{}{:03}.txt", prefix, number);
    if (!std::ranges::binary_search(taken, file)) return file;
  }
}

Result<std::string> level_file_text(const Level& level) {
  std::string text = print_level(level);
  if (text.size() > max_text_file_bytes)
    return fail(ErrorKind::unwritable, "the level would be larger than the limit of 1 MiB");
  return text;
}

Result<> store_level(Storage& storage, const std::string& file, const Level& level) {
  const auto stored = level_file_text(level).and_then(
      [&](const std::string& text) { return storage.write(file, text); });
  return stored ? stored : pass_on(stored, file);
}

// A browser stores only plain UTF-8, so levels are compared and taken in that form.
void merge_my_levels(Merger& merger) {
  const auto text_in = [](Storage& storage, const std::string& file) {
    const std::string bytes = storage.read(file).value_or(std::nullopt).value_or("");
    return decode_text(bytes).value_or(bytes);
  };
  std::vector<std::string> ours;
  for (const std::string& file : merger.ours.list(my_levels_folder, ".txt"))
    ours.push_back(text_in(merger.ours, file));
  for (const OwnLevel& theirs : load_my_levels(merger.theirs)) {
    const std::string text = text_in(merger.theirs, theirs.file);
    merger.theirs.files[theirs.file] = text;
    if (std::ranges::count(ours, text) > 0) {
      merger.theirs.remove(theirs.file);
      continue;
    }
    const auto kind = theirs.is_autosave() ? LevelFileKind::autosaved : LevelFileKind::saved;
    const bool is_taken = !stored_level_hash(merger.ours, theirs.file).empty();
    merger.take(theirs.file, is_taken ? free_level_file(merger.ours, kind) : theirs.file);
  }
}

std::optional<Level> known_level(Storage& storage, const Level& played) {
  const std::string start = adapter_for(played).start(as_own_level(played), 1)->hash();
  const auto is_it = [&](const Level& level) {
    return level.setup.rows == played.setup.rows && !level.solution.empty() &&
           adapter_for(level).start(as_own_level(level), 1)->hash() == start;
  };
  const Pack pack = load_pack(storage, pack_id_of(played.setup.name)).value_or(Pack{});
  for (const Level& level : pack.levels) {
    if (is_it(level)) return level;
  }
  for (const OwnLevel& own : load_my_levels(storage)) {
    if (own.level && is_it(*own.level)) return *own.level;
  }
  return std::nullopt;
}

}  // namespace quartet::supaplex
