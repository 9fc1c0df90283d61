#include "games/supaplex/files/packs.h"

#include <algorithm>
#include <tuple>

#include "core/hash.h"
#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/files/campaign.h"
#include "games/supaplex/levels/classic_reading.h"
#include "games/supaplex/levels/classic_writing.h"
#include "games/supaplex/levels/level_set.h"
#include "text/unicode.h"

namespace quartet::supaplex {
namespace {

constexpr std::string_view pack_ending = ".pack";

std::string pack_file(const std::string& id) { return (packs_folder + id).append(pack_ending); }
std::string name_file(const std::string& id) { return packs_folder + id + ".name"; }

std::string file_name_of(Storage& storage, const std::string& id) {
  return printable(storage.read(name_file(id)).value_or(std::nullopt).value_or(id));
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
    return Pack{id, file.base_name(), std::move(set.levels), set.padding.spare_bytes.size()};
  });
}

Result<Pack> store_pack(Storage& storage, const TextFile& file) {
  auto pack = pack_in(file);
  if (!pack) return pack;
  if (!pack->levels.front().classic)
    return fail("{}: the level is not for the classic rules", file.name);
  const auto lock = storage.lock();
  // The name goes first, so that no pack is ever listed without one.
  auto stored = storage.write(name_file(pack->id), pack->name);
  if (stored && storage.read(pack_file(pack->id)).value_or(std::nullopt) != file.bytes)
    stored = storage.write(pack_file(pack->id), file.bytes);
  return stored ? pack : pass_on(stored, pack->name);
}

// Many sets are named LEVELS.DAT, so this prefers the one on which the demo wins.
Result<Level> level_of_old_demo(Storage& storage, const TextFile& demo) {
  std::optional<Level> first;
  for (const Pack& pack : list_packs(storage)) {
    if (extension_of(pack.name) != "dat") continue;
    const TextFile set{pack.name,
                       storage.read(pack_file(pack.id)).value_or(std::nullopt).value_or("")};
    const auto read = read_levels(demo, set);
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

Result<Pack> import_pack(Storage& storage, const TextFile& file) {
  if (!is_old_demo(file)) return store_pack(storage, file);
  return level_of_old_demo(storage, file)
      .and_then(classic::write_sp)
      .and_then(
          [&](std::string bytes) { return store_pack(storage, {file.name, std::move(bytes)}); });
}

std::vector<Pack> list_packs(Storage& storage) {
  std::vector<Pack> packs;
  for (std::string id : storage.list(packs_folder, pack_ending)) {
    id.erase(id.size() - pack_ending.size()).erase(0, std::string_view(packs_folder).size());
    if (pack_id_of(id + "/1") == id && id != own_pack_id)
      packs.push_back({id, file_name_of(storage, id)});
  }
  std::ranges::sort(packs, {}, [](const Pack& pack) { return std::tie(pack.name, pack.id); });
  return packs;
}

bool has_pack(Storage& storage, const std::string& id) {
  return std::ranges::count(storage.list(packs_folder, pack_ending), pack_file(id)) > 0;
}

Result<Pack> load_pack(Storage& storage, const std::string& id) {
  if (id.empty()) return Pack{.levels = campaign()};
  if (id == own_pack_id) return Pack{id, "", own_pack_levels()};
  const std::string name = file_name_of(storage, id);
  auto bytes = storage.read(pack_file(id));
  if (!bytes) return pass_on(bytes, name);
  std::optional<std::string>& found = *bytes;
  if (!found) return fail("{}: the pack has been removed", name);
  return read_pack({name, std::move(*found)}, std::nullopt, id);
}

void remove_pack(Storage& storage, const std::string& id) {
  const auto lock = storage.lock();
  storage.remove(pack_file(id));
  storage.remove(name_file(id));
}

void merge_packs(Merger& merger) {
  for (const Pack& pack : list_packs(merger.ours)) merger.theirs.remove(name_file(pack.id));
}

std::string pack_replay_file(const std::string& record) { return packs_folder + record + ".json"; }

std::string name_of_pack(Storage& storage, const std::string& id, const Translator& tr) {
  if (is_imported_pack(id)) return has_pack(storage, id) ? file_name_of(storage, id) : "";
  return tr(id.empty() ? Phrase("Campaign") : Phrase("Classic school"));
}

}  // namespace quartet::supaplex
