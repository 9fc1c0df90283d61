#include "games/supaplex/files/own_sets.h"

#include <algorithm>

#include "games/supaplex/files/packs.h"
#include "store/document.h"

namespace quartet::supaplex {
namespace {

constexpr std::string_view set_ending = ".set.json";

Document<OwnSet> set_document(const std::string& id) {
  return {{(packs_folder + id).append(set_ending), "quartet-level-set", 1},
          fields_from_json<OwnSet>,
          json_of<OwnSet>};
}

void merge_own_set(Merger& merger, std::string id) {
  const auto theirs = load_own_set(merger.theirs, id);
  remove_own_set(merger.theirs, id);
  if (!merger.check(theirs)) return;

  const OwnSet ours = load_own_set(merger.ours, id).value_or(OwnSet{});
  if (ours != OwnSet{} && ours != *theirs) id = own_set_id(hash_of_bytes(json_of(*theirs).dump()));
  merger.check(change_own_set(merger.ours, id, [&](OwnSet& set) {
    if (set == OwnSet{}) set = *theirs;
  }));
}

}  // namespace

std::vector<std::string> list_own_sets(Storage& storage) {
  std::vector<std::string> ids = pack_ids_in(storage, set_ending);
  std::erase_if(ids, [](const std::string& id) { return !is_own_set(id); });
  return ids;
}

Result<OwnSet> load_own_set(Storage& storage, const std::string& id) {
  return set_document(id).load_or_default(storage);
}

Result<std::vector<Level>> levels_of(const OwnSet& set) {
  std::vector<Level> levels;
  for (const std::string& text : set.levels) {
    auto level = parse_level({set.name, text});
    if (!level) return pass_on(level);
    levels.push_back(std::move(*level));
  }
  return levels;
}

Result<> change_own_set(Storage& storage, const std::string& id,
                        const std::function<void(OwnSet&)>& change) {
  return set_document(id).change(storage, change);
}

void remove_own_set(Storage& storage, const std::string& id) {
  const auto lock = storage.lock();
  const std::string file = set_document(id).name.file;
  storage.remove(copy_name(file));
  storage.remove(file);
}

std::string text_in_set(const Level& level) { return print_level(as_own_level(level)); }

Result<> update_own_sets(Storage& storage, const Level& before, const Level& after) {
  const auto update = [&](OwnSet& set) {
    std::ranges::replace(set.levels, text_in_set(before), text_in_set(after));
  };
  for (const std::string& id : list_own_sets(storage)) {
    if (auto changed = change_own_set(storage, id, update); !changed) return changed;
  }
  return {};
}

void merge_own_sets(Merger& merger) {
  for (const std::string& id : list_own_sets(merger.theirs))
    merger.add_step([&merger, id] { merge_own_set(merger, id); });
}

}  // namespace quartet::supaplex
