#include "store/autosaves.h"

#include <algorithm>
#include <cctype>
#include <memory>
#include <ranges>
#include <tuple>
#include <utility>

#include "core/hash.h"
#include "store/document.h"
#include "store/replays.h"

namespace quartet {
namespace {

void remove_autosave(Storage& storage, const std::string& file) {
  storage.remove(copy_name(file));  // First, or it would be taken for the last trace of the file.
  storage.remove(file);
}

Result<std::optional<Save>> read_autosave(Storage& storage, const std::string& file) {
  return Document<Save>{save_name(file), save_from_json, save_to_json}.load(storage);
}

// An id is 16 hexadecimal digits. A program that syncs the folder may have put words around them.
std::string run_id_in(const std::string& file) {
  constexpr std::size_t digits = 16;
  const std::string name = file.substr(file.rfind('/') + 1);
  const auto found = std::ranges::search_n(
      name, digits, true, {}, [](unsigned char letter) { return std::isxdigit(letter) != 0; });
  return found.empty() ? name.substr(0, name.find('.')) : std::string(found.begin(), found.end());
}

// Saves before version 3 had no purpose, and a contest was known by this folder alone.
constexpr std::string_view old_contests_folder = "/contests/";

std::vector<std::string> autosave_files(Storage& storage, RuleSets rule_sets) {
  const std::string game(rule_sets.front()->game);
  std::vector<std::string> files = storage.list(game + "/kept/", ".json");
  std::ranges::copy(storage.list(game + std::string(old_contests_folder), ".json"),
                    std::back_inserter(files));
  return files;
}

// The ticks up to the last one in which something was pressed.
Ticks played_length(const InputLog& inputs) {
  Ticks played = inputs.length();
  while (played > 0 && inputs.at(played - 1) == no_input) --played;
  return played;
}

// Whether `run` holds all that the player did in `other`. Ticks at the end of `other` in which
// nothing was pressed or scored do not count: a window that is merely open adds those.
bool includes(const Replay& run, const Replay& other) {
  if (!run.inputs || !other.inputs || run.result.score < other.result.score) return false;
  if (other.result.outcome != Outcome::playing) return run.hash == other.hash;
  const InputLog& inputs = *run.inputs;
  const InputLog& others = *other.inputs;
  const Ticks played = played_length(others);
  return played <= inputs.length() &&
         std::ranges::all_of(std::views::iota(Ticks{0}, played),
                             [&](Ticks tick) { return inputs.at(tick) == others.at(tick); });
}

// The name for a run that has gone another way than the one in `file`.
std::string fork_name(const std::string& file, const Replay& run) {
  return fmt::format("{}{}.{}.json", file.substr(0, file.rfind('/') + 1), run_id_in(file),
                     hash_of_bytes(run.seal));
}

std::vector<Autosave> without_copies(std::vector<Autosave> newest_first) {
  const auto covers = [](const Autosave& one, const Autosave& other) {
    return run_id_in(one.file) == run_id_in(other.file) &&
           continues(one.save.replay, other.save.replay);
  };
  std::vector<Autosave> runs;
  for (Autosave& run : newest_first) {
    if (std::ranges::any_of(runs, [&](const Autosave& kept) { return covers(kept, run); }))
      continue;
    std::erase_if(runs, [&](const Autosave& kept) { return covers(run, kept); });
    runs.push_back(std::move(run));
  }
  return runs;
}

void merge_runs(Merger& merger, RuleSets rule_sets, std::vector<Replay> known) {
  if (autosave_files(merger.theirs, rule_sets).empty()) return;
  const std::vector<Autosave> ours = load_autosaves(merger.ours, rule_sets).runs;
  for (const Autosave& saved : ours) known.push_back(saved.save.replay);
  const Autosaves theirs = load_autosaves(merger.theirs, rule_sets);
  set_aside_damaged_autosaves(merger.theirs, rule_sets);
  for (const Error& error : theirs.errors) merger.check(Result<>(Failure(error)));
  for (const auto& [file, save] : theirs.runs) {
    const Replay& run = save.replay;
    const auto is_ahead = [&](const Replay& kept) { return continues(kept, run); };
    if (std::ranges::any_of(known, is_ahead)) {
      merger.theirs.remove(file);
      continue;
    }
    const auto own = std::ranges::find(ours, file, &Autosave::file);
    const auto existing = merger.ours.read(file);
    const bool is_free = existing && !*existing;
    const bool replaces_ours = own != ours.end() && continues(run, own->save.replay);
    merger.take(file, is_free || replaces_ours ? file : fork_name(file, run));
  }
}

}  // namespace

void merge_autosaves(Merger& merger, RuleSets rule_sets) {
  const auto ended = std::make_shared<std::vector<Replay>>();
  for (const std::string& file : all_replay_files(merger.ours, rule_sets.front()->game)) {
    merger.add_step([&merger, ended, file] {
      if (auto replay = load_replay(merger.ours, file).value_or(std::nullopt))
        ended->push_back(std::move(*replay));
    });
  }
  merger.add_step([=, &merger] { merge_runs(merger, rule_sets, *ended); });
}

std::string autosave_file(RuleSets rule_sets, const std::string& run_id) {
  return fmt::format("{}/kept/{}.json", rule_sets.front()->game, run_id);
}

Autosaves load_autosaves(Storage& storage, RuleSets rule_sets) {
  Autosaves found;
  for (const std::string& file : autosave_files(storage, rule_sets)) {
    auto read = read_autosave(storage, file);
    if (!read) found.errors.push_back(read.error());
    std::optional<Save> save = std::move(read).value_or(std::nullopt);
    if (!save) continue;
    if (file.find(old_contests_folder) != std::string::npos && !save->purpose.rival)
      save->purpose = {.rival = Rival{run_id_in(file)}, .keeps_seed = true, .keeps_rules = true};
    const auto rules = rule_set_of(save->replay, rule_sets);
    if (rules) found.runs.push_back({file, std::move(*save)});
    if (!rules) found.errors.push_back(pass_on(rules, file).value());
  }
  std::ranges::sort(found.runs, std::greater(), [](const Autosave& run) {
    return std::tie(run.save.replay.date, run.save.replay.flags.origin, run.file);
  });
  found.runs = without_copies(std::move(found.runs));
  return found;
}

bool any_autosave(Storage& storage, RuleSets rule_sets, bool (*matches)(const Replay&)) {
  return std::ranges::any_of(autosave_files(storage, rule_sets), [&](const std::string& file) {
    const auto save = read_autosave(storage, file).value_or(std::nullopt);
    return save && rule_set_of(save->replay, rule_sets) && matches(save->replay);
  });
}

void set_aside_damaged_autosaves(Storage& storage, RuleSets rule_sets) {
  for (const std::string& file : autosave_files(storage, rule_sets)) {
    const auto read = read_autosave(storage, file);
    if (!read && read.error().kind == ErrorKind::invalid &&
        keep_aside(storage, file, storage.read(file).value_or(std::nullopt).value_or("")))
      remove_autosave(storage, file);
  }
}

bool was_played(const Replay& run) { return !run.inputs || played_length(*run.inputs) > 0; }

bool continues(const Replay& later, const Replay& earlier) {
  return later.seal == earlier.seal ||
         (later.rule_set == earlier.rule_set && later.rules == earlier.rules &&
          *later.setup == *earlier.setup && includes(later, earlier));
}

Autosaver::Autosaver(Storage& storage, RuleSets rule_sets, const std::string& run_id)
    : storage_(&storage), rule_sets_(rule_sets), file_(autosave_file(rule_sets, run_id)) {}

Autosaver::Autosaver(Storage& storage, RuleSets rule_sets, const Autosave& saved)
    : storage_(&storage),
      rule_sets_(rule_sets),
      file_(saved.file),
      last_stored_(saved.save.replay) {}

std::string Autosaver::run_id() const { return run_id_in(file_); }

Autosaver::Holder Autosaver::find_holder(std::optional<Replay>& theirs) const {
  const auto read = storage_->read(file_);
  if (!read) return Holder::another_window;
  const std::optional<std::string>& bytes = *read;
  if (!bytes) return Holder::nobody;
  // Searching for the seal spares parsing the whole file every few seconds.
  const auto has = [&](const std::string& seal) {
    return !seal.empty() && bytes->find(seal) != std::string::npos;
  };
  if (last_stored_ && (has(last_stored_->seal) || has(replaced_seal_))) return Holder::this_window;
  if (auto save = parse_document(*bytes, save_name(file_)).and_then(save_from_json))
    theirs = std::move(save->replay);
  return Holder::another_window;
}

Result<> Autosaver::save(const Save& save, WriteMode mode) {
  const auto lock = storage_->lock();
  const Replay& ours = save.replay;
  std::optional<Replay> theirs;
  const Holder holder = find_holder(theirs);
  if (theirs && includes(*theirs, ours)) return {};
  // The run has ended in another window, and nothing was played in this one.
  if (holder == Holder::nobody && last_stored_ && includes(*last_stored_, ours)) return {};

  const bool forks = holder == Holder::another_window && !(theirs && includes(ours, *theirs));
  const bool is_new = forks || holder == Holder::nobody;
  const std::string file = forks ? fork_name(file_, ours) : file_;
  const std::string text = print_document(save_to_json(save), save_name(file));
  const bool waits = mode == WriteMode::wait_for_disk || is_new;
  const Result<> written = waits ? storage_->write(file, text) : storage_->write_async(file, text);
  if (!written) return pass_on(written, file);
  file_ = file;
  const std::optional<Replay>& replaced = theirs ? theirs : last_stored_;
  if (last_stored_ && !has_saved_ && !forks) remove_copies_of(*last_stored_);
  has_saved_ = true;
  replaced_seal_ = !waits && replaced ? replaced->seal : "";
  last_stored_ = ours;
  if (waits) static_cast<void>(storage_->write_async(copy_name(file), text));
  return {};
}

// Lists leave these files out, but they would come back once the run has ended or been rewound.
void Autosaver::remove_copies_of(const Replay& run) {
  for (const std::string& file : autosave_files(*storage_, rule_sets_)) {
    if (file == file_ || run_id_in(file) != run_id()) continue;
    const auto copy = read_autosave(*storage_, file).value_or(std::nullopt);
    if (copy && continues(run, copy->replay)) remove_autosave(*storage_, file);
  }
}

Result<> Autosaver::archive(const Replay& replay) {
  const auto lock = storage_->lock();
  if (replay.result.ticks > 0) {
    if (auto added = add_recent_replay(*storage_, replay, rule_sets_); !added) return added;
  }
  std::optional<Replay> theirs;
  if (find_holder(theirs) == Holder::this_window || (theirs && includes(replay, *theirs)))
    remove_autosave(*storage_, file_);
  remove_copies_of(replay);
  return {};
}

}  // namespace quartet
