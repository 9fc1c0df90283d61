#include "games/supaplex/files/demos.h"

#include <algorithm>

#include "games/supaplex/files/exports.h"
#include "games/supaplex/files/own_sets.h"
#include "games/supaplex/levels/level_key.h"
#include "games/supaplex/levels/level_set.h"
#include "store/document.h"
#include "text/base64.h"
#include "text/compression.h"
#include "text/unicode.h"

namespace quartet::supaplex {
namespace {

constexpr std::string_view shelf_ending = ".demos.json";

struct DemoShelf {
  std::vector<PackedDemo> demos;

  // Returns how many were new.
  int add(const std::vector<PackedDemo>& others) {
    const auto before = std::ssize(demos);
    for (const PackedDemo& other : others) {
      if (std::ranges::count(demos, other.id, &PackedDemo::id) == 0) demos.push_back(other);
    }
    return static_cast<int>(std::ssize(demos) - before);
  }

  bool operator==(const DemoShelf&) const = default;
  static void fields(auto& self, auto&& field) { field("demos", self.demos); }
};

// The demos are spread over 256 files. A file for each level would make a large import slow, and
// one file for all would make each look at a level slow.
std::string shelf_file(const std::string& key) {
  return (packs_folder + key.substr(0, 2)).append(shelf_ending);
}

Document<DemoShelf> shelf_document(std::string file) {
  return {{std::move(file), "quartet-demos", 1, /*has_copy=*/false},
          fields_from_json<DemoShelf>,
          json_of<DemoShelf>};
}

std::string id_of_demo(const Level& level) {
  const ClassicDetails details = level.classic.value_or(ClassicDetails{});
  return hash_of_bytes(fmt::format("{} {} {} {}", level_key(level), details.footer.seed(),
                                   level.solution, fmt::join(signature_of(level), " ")));
}

Result<Demo> unpack_demo(const PackedDemo& packed) {
  const auto size = std::min<std::size_t>(packed.size, max_level_set_bytes);
  const std::string name = printable(packed.file_name);
  return read_levels({name, decompress(from_base64(packed.data), size).value_or("")})
      .map([&](LevelSet set) { return Demo{name, std::move(set.levels.front())}; });
}

}  // namespace

Result<std::vector<Demo>> load_demos(Storage& storage, const Level& level) {
  const std::string key = level_key(level);
  const auto shelf = shelf_document(shelf_file(key)).load_or_default(storage);
  if (!shelf) return pass_on(shelf);

  std::vector<Demo> demos;
  if (!level.solution.empty()) demos.push_back({"", level});
  const std::string own_id = id_of_demo(level);
  for (const PackedDemo& packed : shelf->demos) {
    if (packed.level != key || packed.id == own_id) continue;
    if (auto demo = unpack_demo(packed)) demos.push_back(std::move(*demo));
  }
  return demos;
}

Result<> remove_demo(Storage& storage, const Demo& demo) {
  const std::string id = id_of_demo(demo.level);
  return shelf_document(shelf_file(level_key(demo.level))).change(storage, [&](DemoShelf& shelf) {
    std::erase_if(shelf.demos, [&](const PackedDemo& packed) { return packed.id == id; });
  });
}

void NewDemos::add(const Level& level, const TextFile& file) {
  const std::string key = level_key(level);
  by_file_[shelf_file(key)].push_back({key, id_of_demo(level), printable(file.base_name()),
                                       static_cast<int>(file.bytes.size()),
                                       to_base64(compress(file.bytes, Effort::quick))});
}

void NewDemos::add_from_set(const std::vector<Level>& levels, const std::string& set_name) {
  for (const Level& level : levels) {
    if (level.solution.empty()) continue;
    if (auto bytes = write_levels({{level}}, ExportFormat::mpx))
      add(level, {set_name, std::move(*bytes)});
  }
}

Result<> NewDemos::store_in(Storage& storage, const std::string& file) {
  const std::vector<PackedDemo> demos = std::exchange(by_file_[file], {});
  int added = 0;
  return shelf_document(file)
      .change(storage, [&](DemoShelf& shelf) { added = shelf.add(demos); })
      .map([&] { stored_ += added; });
}

Result<> NewDemos::store(Storage& storage) {
  for (const auto& each : by_file_) {
    if (auto stored = store_in(storage, each.first); !stored) return stored;
  }
  return {};
}

void NewDemos::plan_storing(Job& job, Storage& storage) {
  for (const auto& each : by_file_)
    job.add([this, &storage, file = each.first] { return store_in(storage, file); });
}

void plan_visiting_packs(Job& job, Storage& storage,
                         const std::function<void(const Pack&)>& visit) {
  const auto demos = std::make_shared<NewDemos>();
  for (const Pack& listed : list_packs(storage)) {
    job.add([=, &storage] {
      if (const auto pack = load_pack(storage, listed.id)) {
        if (!is_own_set(pack->id)) demos->add_from_set(pack->levels, pack->file_name);
        visit(*pack);
      }
      return Result<>();
    });
  }
  job.add([=, &job, &storage] {
    demos->plan_storing(job, storage);
    job.add([demos] { return Result<>(); });  // Keeps them until the steps above have run.
    return Result<>();
  });
}

void merge_demos(Merger& merger) {
  for (const std::string& file : merger.theirs.list(packs_folder, shelf_ending)) {
    merger.add_step([&merger, file] {
      merger.merge(shelf_document(file),
                   [](DemoShelf& ours, const DemoShelf& theirs) { ours.add(theirs.demos); });
    });
  }
}

}  // namespace quartet::supaplex
