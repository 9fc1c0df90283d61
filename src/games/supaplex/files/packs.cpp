#include "games/supaplex/files/packs.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "core/hash.h"
#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/files/campaign.h"
#include "games/supaplex/files/own_sets.h"
#include "games/supaplex/levels/classic_reading.h"
#include "games/supaplex/levels/classic_writing.h"
#include "games/supaplex/levels/level_key.h"
#include "games/supaplex/levels/level_set.h"
#include "text/unicode.h"
#include "text/words.h"

namespace quartet::supaplex {
namespace {

constexpr std::string_view pack_ending = ".pack";

std::string pack_file(const std::string& id) { return (packs_folder + id).append(pack_ending); }
std::string name_file(const std::string& id) { return packs_folder + id + ".name"; }

// The name file has the file's name, and on a second line any name that the player gave.
Pack named_pack(Storage& storage, const std::string& id) {
  if (is_own_set(id)) return {id, printable(load_own_set(storage, id).value_or(OwnSet{id}).name)};
  const std::string text = storage.read(name_file(id)).value_or(std::nullopt).value_or(id);
  std::string_view lines = text;
  const std::string file_name = printable(next_line(lines));
  return {.id = id, .name = lines.empty() ? file_name : printable(lines), .file_name = file_name};
}

bool is_renamed(const Pack& pack) { return pack.name != pack.file_name; }

Result<> store_names(Storage& storage, const Pack& pack) {
  return storage.write(name_file(pack.id),
                       is_renamed(pack) ? pack.file_name + '\n' + pack.name : pack.file_name);
}

const std::vector<Level>& own_pack_levels() {
  static const std::vector<Level> levels =
      read_bundled_levels("supaplex/school/", std::string(own_pack_id) + '/');
  return levels;
}

Result<Pack> read_pack(const TextFile& file, const std::optional<TextFile>& companion,
                       std::string id) {
  return read_levels(file, companion).map([&](LevelSet set) {
    for (int number = 1; Level & level : set.levels) {
      level.setup.name = fmt::format("{}/{}", id, number);
      level.setup.level = number++;
    }
    return Pack{id, file.base_name(), std::move(set.levels), set.padding.spare_bytes.size(),
                file.base_name()};
  });
}

// A level is named after its content, so its wins stay with it when the set is rearranged.
Result<Pack> load_set_as_pack(Storage& storage, Pack pack) {
  return load_own_set(storage, pack.id).and_then(levels_of).map([&](std::vector<Level> levels) {
    for (int number = 1; Level & level : levels) {
      level.setup.name = fmt::format("{}/{}", pack.id, level_key(level));
      level.setup.level = number++;
    }
    pack.levels = std::move(levels);
    return std::move(pack);
  });
}

// Many sets are named LEVELS.DAT, so this prefers the one on which the demo wins.
Result<Level> level_of_old_demo(Storage& storage, const TextFile& demo, const std::string& id) {
  std::optional<Level> first;
  for (const Pack& pack : id.empty() ? list_packs(storage) : std::vector<Pack>{{id}}) {
    if (id.empty() && extension_of(pack.file_name) != "dat") continue;
    const std::string set = storage.read(pack_file(pack.id)).value_or(std::nullopt).value_or("");
    const auto read = read_levels(demo, TextFile{pack.name, set});
    if (!read) continue;
    const Level& level = read->levels.front();
    if (adapter_for(level).verify(level).passed) return level;
    if (!first) first = level;
  }
  if (first) return *first;
  return pass_on(read_levels(demo));  // The error names the missing file.
}

}  // namespace

// The name may come from a replay or a save, and becomes part of files' names.
std::string pack_id_of(std::string_view level_name) {
  const bool is_plain = level_name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-/") ==
                            std::string_view::npos &&
                        std::ranges::count(level_name, '/') == 1;
  return is_plain ? std::string(level_name.substr(0, level_name.find('/'))) : "";
}

const Level* bundled_level(std::string_view name) {
  const std::string id = pack_id_of(name);
  if (name.empty() || is_imported_pack(id)) return nullptr;
  for (const Level& level : id.empty() ? campaign() : own_pack_levels()) {
    if (level.setup.name == name) return &level;
  }
  return nullptr;
}

bool is_old_demo(const TextFile& file) { return classic::is_old_demo(file.bytes); }

Result<Pack> pack_in(const TextFile& file, const std::optional<TextFile>& companion) {
  return read_pack(file, companion, hash_of_bytes(file.bytes));
}

Result<Pack> import_pack(Storage& storage, const TextFile& file, std::string name) {
  auto pack = pack_in(file);
  if (!pack) return pack;
  if (!pack->levels.front().classic)
    return fail("{}: the level is not for the classic rules", file.name);

  const auto lock = storage.lock();
  if (!name.empty()) pack->file_name = std::move(name);
  const Pack before = named_pack(storage, pack->id);
  pack->name = is_renamed(before) ? before.name : pack->file_name;
  // The name goes first, so that no pack is ever listed without one.
  auto stored = store_names(storage, *pack);
  if (stored && storage.read(pack_file(pack->id)).value_or(std::nullopt) != file.bytes)
    stored = storage.write(pack_file(pack->id), file.bytes);
  return stored ? pack : pass_on(stored, pack->name);
}

Result<TextFile> complete_old_demo(Storage& storage, const TextFile& demo, const std::string& id) {
  return level_of_old_demo(storage, demo, id).and_then(classic::write_sp).map([&](std::string sp) {
    return TextFile{demo.name, std::move(sp)};
  });
}

std::vector<std::string> pack_ids_in(Storage& storage, std::string_view ending) {
  std::vector<std::string> ids;
  for (std::string id : storage.list(packs_folder, ending)) {
    id.erase(id.size() - ending.size()).erase(0, std::string_view(packs_folder).size());
    if (pack_id_of(id + "/1") == id && is_imported_pack(id)) ids.push_back(std::move(id));
  }
  return ids;
}

std::vector<Pack> list_packs(Storage& storage) {
  std::vector<Pack> packs;
  for (const auto& ids : {list_own_sets(storage), pack_ids_in(storage, pack_ending)}) {
    std::multimap<std::string, Pack> sorted;
    for (const std::string& id : ids) {
      const Pack pack = named_pack(storage, id);
      sorted.emplace(natural_order_key(pack.name), pack);
    }
    for (const auto& each : sorted) packs.push_back(each.second);
  }
  return packs;
}

bool has_pack(Storage& storage, const std::string& id) {
  const auto ids = is_own_set(id) ? list_own_sets(storage) : pack_ids_in(storage, pack_ending);
  return std::ranges::count(ids, id) > 0;
}

Result<Pack> load_pack(Storage& storage, const std::string& id) {
  if (id.empty()) return Pack{.levels = campaign()};
  if (id == own_pack_id) return Pack{id, "", own_pack_levels()};
  const Pack names = named_pack(storage, id);
  if (is_own_set(id)) return load_set_as_pack(storage, names);

  auto bytes = storage.read(pack_file(id));
  if (!bytes) return pass_on(bytes, names.name);
  std::optional<std::string>& found = *bytes;
  if (!found) return fail("{}: the pack has been removed", names.name);
  return read_pack({names.file_name, std::move(*found)}, std::nullopt, id).map([&](Pack pack) {
    pack.name = names.name;
    return pack;
  });
}

Result<> rename_pack(Storage& storage, const std::string& id, const std::string& name) {
  if (is_own_set(id)) {
    return change_own_set(storage, id, [&](OwnSet& set) {
      if (!name.empty()) set.name = name;
    });
  }
  const auto lock = storage.lock();
  Pack pack = named_pack(storage, id);
  pack.name = name.empty() ? pack.file_name : name;
  const Result<> stored = store_names(storage, pack);
  return stored ? stored : pass_on(stored, pack.name);
}

void remove_pack(Storage& storage, const std::string& id) {
  const auto lock = storage.lock();
  remove_own_set(storage, id);
  storage.remove(pack_file(id));
  storage.remove(name_file(id));
}

void merge_packs(Merger& merger) {
  for (const std::string& id : pack_ids_in(merger.ours, pack_ending)) {
    if (is_renamed(named_pack(merger.theirs, id)) && !is_renamed(named_pack(merger.ours, id)))
      merger.take(name_file(id), name_file(id));
    merger.theirs.remove(name_file(id));
  }
}

std::string pack_replay_file(const std::string& record) { return packs_folder + record + ".json"; }

std::string name_of_pack(Storage& storage, const std::string& id, const Translator& tr) {
  if (is_imported_pack(id)) return has_pack(storage, id) ? named_pack(storage, id).name : "";
  return tr(id.empty() ? Phrase("Campaign") : Phrase("Classic school"));
}

}  // namespace quartet::supaplex
