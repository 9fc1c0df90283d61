#include "games/supaplex/files/importer.h"

#include <algorithm>
#include <unordered_set>

#include "games/supaplex/files/demos.h"
#include "games/supaplex/files/exports.h"
#include "games/supaplex/files/my_levels.h"
#include "games/supaplex/files/own_sets.h"
#include "games/supaplex/files/progress.h"
#include "games/supaplex/levels/classic_reading.h"
#include "games/supaplex/levels/level_key.h"
#include "games/supaplex/levels/level_set.h"
#include "text/dos_text.h"
#include "text/words.h"
#include "text/zip.h"

namespace quartet::supaplex {
namespace {

constexpr int most_nested_archives = 3;
// A folder with more single levels than this becomes one pack.
constexpr std::size_t most_levels_apart = 3;
// A larger folder becomes several packs, so that each opens at once.
constexpr std::size_t most_levels_joined = 500;

std::string folder_of(const std::string& name) { return name.substr(0, name.rfind('/') + 1); }

// "b" for "a/b/".
std::string last_folder_in(const std::string& folder) {
  return TextFile{folder.substr(0, folder.size() - 1)}.base_name();
}

// The original's pictures and settings can pass for levels, so a file that was only found must have
// a telling name, or a hero and a title.
bool is_surely_a_level(const TextFile& file) {
  const std::string extension = extension_of(file.name);
  if (is_old_demo(file)) return extension == "bin";
  if (extension == "sp" || extension == "mpx") return true;
  if (!is_level_data(file)) return extension == "txt" && parse_level(file);
  return classic::is_plainly_a_level(file.bytes) ||
         (ascii_lower(file.base_name()).starts_with("levels") && is_level_set_extension(extension));
}

// Sets are stored as they come. The rest waits until all sets are known.
class Importer : public std::enable_shared_from_this<Importer> {
 public:
  Importer(Job& job, Storage& storage) : job_(job), storage_(storage) {}

  void plan(const LazyFiles& files, const std::string& player) {
    plan_visiting_packs(job_, storage_, [self = shared_from_this()](const Pack& pack) {
      if (!is_own_set(pack.id)) self->note(pack);
    });
    plan_files(files, /*depth=*/0);
    then([this] { plan_old_demos(); });
    then([this] { plan_single_levels(); });
    then([this] { demos_.plan_storing(job_, storage_); });
    then([this, player] {
      report.demos = demos_.stored();
      plan_player_lists(player);
    });
  }

  ImportReport report;

 private:
  struct SingleLevel {
    std::string key;
    TextFile file;
    bool is_wanted_anyway = false;  // Though a pack has the same level.
  };

  // A step that can fail does so only if the player's files cannot be written.
  template <class Step>
  void then(Step step) {
    job_.add([self = shared_from_this(), step = std::move(step)]() -> Result<> {
      if constexpr (std::is_void_v<decltype(step())>) {
        step();
        return {};
      } else {
        return step();
      }
    });
  }

  template <class T>
  bool check(const Result<T>& result) {
    if (!result) report.problems.push_back(result.error());
    return result.has_value();
  }

  void note(const Pack& pack) {
    pack_names_[pack.id] = ascii_lower(pack.file_name);
    for (const Level& level : pack.levels) known_levels_.insert(level_key(level));
  }

  void plan_files(const LazyFiles& files, int depth) {
    for (const LazyFile& file : files) {
      ++name_counts_[ascii_lower(file.base_name())];
      then([this, file, depth] { return take(file, depth); });
    }
  }

  Result<> take(const LazyFile& lazy, int depth) {
    const bool may_be_archive = extension_of(lazy.name) == "zip";
    const bool is_junk = lazy.base_name().starts_with('.') || lazy.size == 0 ||
                         lazy.size > (may_be_archive ? max_zip_bytes : max_level_set_bytes);
    if (is_junk && !lazy.is_named) return pass_over();
    auto file = read_whole(lazy);
    if (!check(file)) return {};

    if (is_zip(file->bytes)) {
      if (depth == most_nested_archives || !(may_be_archive || lazy.is_named)) return pass_over();
      const auto files = files_in_zip(std::move(*file), room_to_unzip_);
      if (check(files)) plan_files(*files, depth + 1);
      return {};
    }
    if (!set_of_player_list(*file).empty()) {
      player_lists_.push_back(std::move(*file));
      return {};
    }
    return take_levels(*file, lazy.is_named);
  }

  Result<> pass_over() {
    ++report.passed_over;
    return {};
  }

  Result<> take_levels(const TextFile& file, bool is_named) {
    const bool is_text = !classic::is_binary(file.bytes);
    if (!is_named && !is_surely_a_level(file)) return pass_over();
    if (is_old_demo(file)) {
      old_demos_.push_back(file);
      return {};
    }
    const auto set = read_levels(file);
    if (!check(set)) return {};

    report.has_found_any = true;
    const Level& first = set->levels.front();
    if (is_text && !(is_named && first.classic)) {
      return add_my_level(storage_, first).map([&](const AddedLevel& added) {
        report.levels += added.is_new ? 1 : 0;
      });
    }
    if (set->is_set()) {
      demos_.add_from_set(set->levels, file.name);
      return store(file, is_named);
    }
    if (!first.solution.empty()) demos_.add(first, file);
    SingleLevel single{level_key(first), file, is_named && first.solution.empty()};
    if (single.is_wanted_anyway || !known_levels_.contains(single.key))
      single_levels_.push_back(std::move(single));
    return {};
  }

  // A collection may have a LEVELS.DAT in each folder. Those are told apart by the folder's name.
  std::string name_for(const TextFile& file) {
    const std::string name = ascii_lower(file.base_name());
    const bool is_taken =
        name_counts_[name] > 1 ||
        std::ranges::any_of(pack_names_, [&](const auto& each) { return each.second == name; });
    const std::string folder = folder_of(file.name);
    return is_taken && !folder.empty() ? last_folder_in(folder) + '/' + file.base_name() : "";
  }

  Result<> store(const TextFile& file, bool is_named) {
    const std::string id = hash_of_bytes(file.bytes);
    const bool is_new = !pack_names_.contains(id);
    ids_by_path_[ascii_lower(file.name)] = id;
    if (report.first_pack.empty()) report.first_pack = id;
    if (!is_new && !is_named) return {};

    return import_pack(storage_, file, is_named ? "" : name_for(file)).map([&](Pack pack) {
      note(pack);
      report.packs += is_new ? 1 : 0;
      report.levels += is_new ? static_cast<int>(pack.levels.size()) : 0;
      pack.levels.clear();
      if (pack.spare_bytes > 0) report.with_spare_bytes.push_back(std::move(pack));
    });
  }

  // The id of the set of that name which came in the same folder as `file`, or else empty.
  std::string set_beside(const TextFile& file, const std::string& name) {
    return ids_by_path_[ascii_lower(folder_of(file.name)) + name];
  }

  void plan_old_demos() {
    for (const TextFile& demo : old_demos_) {
      then([this, demo] {
        const auto whole = complete_old_demo(storage_, demo, set_beside(demo, "levels.dat"));
        return check(whole) ? take_levels(*whole, /*is_named=*/true) : Result<>();
      });
    }
  }

  // A level that is in no set still needs a pack, or its demos could not be found.
  void plan_single_levels() {
    std::map<std::string, std::multimap<std::string, TextFile>> by_folder;
    for (SingleLevel& single : std::exchange(single_levels_, {})) {
      if (!known_levels_.insert(single.key).second && !single.is_wanted_anyway) continue;
      auto& files = by_folder[folder_of(single.file.name)];
      files.emplace(natural_order_key(single.file.name), std::move(single.file));
    }

    for (auto& [folder, sorted] : by_folder) {
      const std::size_t batch_size = sorted.size() > most_levels_apart ? most_levels_joined : 1;
      const bool has_parts = sorted.size() > most_levels_joined;
      for (int part = 1; !sorted.empty(); ++part) {
        std::vector<TextFile> batch;
        while (batch.size() < batch_size && !sorted.empty())
          batch.push_back(std::move(sorted.extract(sorted.begin()).mapped()));
        std::string name = folder.empty() ? batch.front().name + "…" : last_folder_in(folder);
        if (has_parts) name += fmt::format(" {}", part);
        then([this, name, files = std::move(batch)] { return store_together(files, name); });
      }
    }
  }

  Result<> store_together(const std::vector<TextFile>& files, const std::string& name) {
    if (files.size() == 1) return store(files.front(), /*is_named=*/false);
    LevelSet set;
    for (const TextFile& file : files)
      set.levels.emplace_back(must(read_levels(file)).levels.front()).set_solution("");
    auto bytes = write_levels(std::move(set), ExportFormat::mpx);
    if (bytes) return store({name, std::move(*bytes)}, /*is_named=*/false);
    return pass_on(bytes, name);
  }

  // The set beside the list, or else the only pack that has the right name.
  Result<std::string> pack_of_player_list(const TextFile& list) {
    const std::string name = set_of_player_list(list);
    if (std::string id = set_beside(list, name); !id.empty()) return id;
    std::vector<std::string> ids;
    for (const auto& [id, file_name] : pack_names_) {
      if (TextFile{file_name}.base_name() == name) ids.push_back(id);
    }
    if (ids.size() == 1) return ids.front();
    return fail("{}: it is the original's list of players; import it together with its {}",
                list.name, to_plain_capitals(name));
  }

  void plan_player_lists(const std::string& wanted) {
    for (const TextFile& list : player_lists_) {
      const auto id = pack_of_player_list(list);
      if (!check(id)) continue;
      report.has_found_any = true;
      for (const auto& [name, levels] : read_player_list(list.bytes))
        std::ranges::copy(levels, std::back_inserter(report.players[name][*id]));
    }
    const bool is_clear = wanted.empty() && report.players.size() == 1;
    const auto chosen =
        is_clear ? report.players.begin() : report.players.find(to_plain_capitals(wanted));
    if (chosen == report.players.end()) return;
    plan_taking_wins(job_, storage_, chosen->second, {shared_from_this(), &report});
    report.players.clear();
  }

  Job& job_;
  Storage& storage_;
  std::uint64_t room_to_unzip_ = max_unzipped_bytes;
  std::unordered_set<std::string> known_levels_;  // The keys of the levels in packs.
  // Names are in lower case here, as DOS knew no difference.
  std::map<std::string, std::string> pack_names_;  // By id.
  std::map<std::string, std::string> ids_by_path_;
  std::map<std::string, int> name_counts_;

  NewDemos demos_;
  std::vector<SingleLevel> single_levels_;
  std::vector<TextFile> old_demos_;
  std::vector<TextFile> player_lists_;
};

}  // namespace

int count_of(const OriginalWins& wins) {
  std::size_t count = 0;
  for (const auto& each : wins) count += each.second.size();
  return static_cast<int>(count);
}

std::shared_ptr<const ImportReport> plan_import(Job& job, Storage& storage, const LazyFiles& files,
                                                const std::string& player) {
  const auto importer = std::make_shared<Importer>(job, storage);
  importer->plan(files, player);
  return {importer, &importer->report};
}

void plan_taking_wins(Job& job, Storage& storage, const OriginalWins& wins,
                      const std::shared_ptr<ImportReport>& report) {
  for (const auto& each : wins) {
    job.add([=, &storage] {
      return add_untimed_wins(storage, each.first, each.second).map([&](int added) {
        report->wins += added;
      });
    });
  }
}

}  // namespace quartet::supaplex
