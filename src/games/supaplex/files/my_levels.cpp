#include "games/supaplex/files/my_levels.h"

#include <algorithm>
#include <array>
#include <memory>
#include <set>

#include "core/hash.h"
#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/files/level_origin.h"
#include "text/unicode.h"

namespace quartet::supaplex {
namespace {

constexpr const char* my_levels_folder = "supaplex/levels/";
constexpr const char* level_autosave_prefix = "supaplex/levels/unsaved-";

std::string numbered_level_file(LevelFileKind kind, int number) {
  if (kind == LevelFileKind::autosaved)
    return fmt::format("{}{:03}.txt", level_autosave_prefix, number);
  return fmt::format("{}level-{:03}.txt", my_levels_folder, number);
}

// A browser stores only plain UTF-8, so levels are compared and taken in that form.
std::string plain_text(const std::string& bytes) { return decode_text(bytes).value_or(bytes); }

// Adds a backup's levels to the player's, reading each of the player's files only once.
class LevelMerger {
 public:
  explicit LevelMerger(Merger& merger) : merger_(merger) {}

  // Returns whether we have a file of that name, and takes note of the level in it.
  bool note(const std::string& file) {
    if (taken_names_.contains(file)) return true;
    const auto read = merger_.ours.read(file);
    if (read && !*read) return false;
    taken_names_.insert(file);
    if (const auto bytes = read.value_or(std::nullopt))
      our_hashes_.insert(hash_of_bytes(plain_text(*bytes)));
    return true;
  }

  // Another window may have added levels since the last step, so a name is checked as it is used.
  void add(std::string file, const std::string& bytes) {
    const std::string text = plain_text(bytes);
    const std::string hash = hash_of_bytes(text);
    const auto kind =
        file.starts_with(level_autosave_prefix) ? LevelFileKind::autosaved : LevelFileKind::saved;
    while (!our_hashes_.contains(hash) && note(file))
      file = numbered_level_file(kind, next_number(kind));
    if (our_hashes_.contains(hash)) return;
    const Result<> written = merger_.ours.write(file, text);
    if (written) taken_names_.insert(file);
    if (!written) merger_.check(Result<>(pass_on(written, file)));
  }

 private:
  int next_number(LevelFileKind kind) {
    int& number = numbers_[static_cast<int>(kind)];
    while (taken_names_.contains(numbered_level_file(kind, number))) ++number;
    return number;
  }

  Merger& merger_;
  std::set<std::string> taken_names_;
  std::set<std::string> our_hashes_;
  std::array<int, 2> numbers_{1, 1};  // For each kind of file, the lowest that may be free.
};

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

Pack my_levels_as_pack(Storage& storage, const Translator& tr) {
  Pack pack{"my-levels", tr(Phrase("My levels"))};
  for (const OwnLevel& own : load_my_levels(storage)) {
    if (!own.level || own.is_autosave()) continue;
    Setup& setup = pack.levels.emplace_back(*own.level).setup;
    setup.level = static_cast<int>(pack.levels.size());
    setup.name = fmt::format("{}/{}", pack.id, setup.level);
  }
  return pack;
}

std::optional<Level> stored_level(Storage& storage, const std::string& file) {
  OwnLevel own = load_level(storage, file);
  return own.level ? std::optional(std::move(*own.level)) : std::nullopt;
}

Result<AddedLevel> add_my_level(Storage& storage, const Level& level) {
  const auto lock = storage.lock();
  for (const OwnLevel& own : load_my_levels(storage)) {
    if (!own.is_autosave() && own.level == level) return AddedLevel{own.file};
  }
  const std::string file = free_level_file(storage);
  return store_level(storage, file, level).map([&] { return AddedLevel{file, /*is_new=*/true}; });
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
  for (int number = 1;; ++number) {
    std::string file = numbered_level_file(kind, number);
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

void merge_my_levels(Merger& merger) {
  const auto levels = std::make_shared<LevelMerger>(merger);
  for (const std::string& file : merger.ours.list(my_levels_folder, ".txt"))
    merger.add_step([levels, file] { levels->note(file); });
  for (const std::string& file : merger.theirs.list(my_levels_folder, ".txt")) {
    merger.add_step([levels, file, bytes = std::move(merger.theirs.files.extract(file).mapped())] {
      levels->add(file, bytes);
    });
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
