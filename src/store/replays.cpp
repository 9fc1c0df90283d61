#include "store/replays.h"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <utility>

#include "core/hash.h"
#include "store/document.h"
#include "text/words.h"

namespace quartet {
namespace {

// In the name of a brief replay, so that those are found without reading them all.
constexpr std::string_view brief_mark = "brief-";

constexpr int number_digits = 9;

DocumentName replay_name() { return {"", "quartet-replay", 1, /*has_copy=*/false}; }

std::string name_ending(const Replay& replay) { return hash_of_bytes(replay.seal) + ".json"; }

// Recent replays are numbered, not dated, because a clock may be set back. The seal in the name
// keeps two copies of the program from choosing the same one.
std::string next_recent_file(const std::vector<std::string>& files, const Replay& replay,
                             RuleSets rule_sets) {
  std::int64_t last = 0;
  for (const std::string& file : files) {
    last = std::max(
        last,
        parse_integer(file.substr(file.rfind('/') + 1, number_digits), 0, 999'999'998).value_or(0));
  }
  return fmt::format("{}/replays/{:0{}}-{}{}", replay.game, last + 1, number_digits,
                     is_brief(replay, rule_sets) ? brief_mark : "", name_ending(replay));
}

// A replay may have another number on each side, but its name ends in the same hash. Those that
// are older than our newest get the number 0, and so are the first to make room.
void merge_recent_replay(Merger& merger, RuleSets rule_sets, const std::string& file,
                         std::int64_t our_newest_date) {
  const auto read = load_replay(merger.theirs, file);
  const std::optional<Replay> replay = read.value_or(std::nullopt);
  if (!merger.check(read) || !replay) return;
  const std::vector<std::string> ours = recent_replay_files(merger.ours, rule_sets.front()->game);
  const auto ending_of = [](const std::string& name) { return name.substr(name.rfind('-') + 1); };
  if (std::ranges::count(ours, name_ending(*replay), ending_of) > 0) return;
  std::string name = next_recent_file(ours, *replay, rule_sets);
  if (replay->date < our_newest_date)
    name.replace(name.rfind('/') + 1, number_digits, number_digits, '0');
  merger.take(file, name);
}

}  // namespace

std::string print_replay(const Replay& replay) {
  return print_document(replay_to_json(replay), replay_name());
}

Result<Replay> parse_replay(const TextFile& file) {
  if (auto openable = check_openable(file); !openable) return pass_on(openable);
  if (!looks_like_json(file)) return fail("{}: this is not a replay", file.name);
  auto replay = parse_document(file.bytes, replay_name()).and_then(replay_from_json);
  if (!replay) return pass_on(replay, file.name);
  if (!replay->inputs) return fail("{}: inputs: missing", file.name);
  return replay;
}

bool looks_like_json(const TextFile& file) { return starts_like_json(file.bytes); }

bool mentions_replay_format(const TextFile& file) {
  return decode_text(file.bytes).value_or("").find(replay_name().format) != std::string::npos;
}

Result<std::optional<Replay>> load_replay(Storage& storage, const std::string& file) {
  auto read = storage.read(file);
  if (!read) return pass_on(read, file);
  std::optional<std::string>& bytes = *read;
  if (!bytes) return std::optional<Replay>();
  return parse_replay({file, std::move(*bytes)}).map([](Replay replay) {
    return std::optional(std::move(replay));
  });
}

Result<> store_replay(Storage& storage, const std::string& file, const Replay& replay) {
  if (!replay.inputs) return {};
  const auto is_sound = [](const Json& json) {
    return replay_from_json(json).map([](const Replay&) {});
  };
  DocumentName name = replay_name();
  name.file = file;
  return write_document(storage, name, replay_to_json(replay), is_sound);
}

std::string record_replay_file(std::string_view game, std::string_view record) {
  return fmt::format("{}/records/{}.json", game, record);
}

std::vector<std::string> record_replay_files(Storage& storage, std::string_view game) {
  return storage.list(fmt::format("{}/records/", game), ".json");
}

std::vector<std::string> recent_replay_files(Storage& storage, std::string_view game) {
  return storage.list(fmt::format("{}/replays/", game), ".json");
}

std::vector<std::string> all_replay_files(Storage& storage, std::string_view game) {
  std::vector<std::string> files = record_replay_files(storage, game);
  std::ranges::copy(recent_replay_files(storage, game), std::back_inserter(files));
  return files;
}

void merge_recent_replays(Merger& merger, RuleSets rule_sets) {
  const std::string_view game = rule_sets.front()->game;
  const std::vector<std::string> ours = recent_replay_files(merger.ours, game);
  const auto newest =
      ours.empty() ? std::nullopt : load_replay(merger.ours, ours.back()).value_or(std::nullopt);
  for (const std::string& file : recent_replay_files(merger.theirs, game)) {
    merger.add_step([&merger, rule_sets, file, date = newest ? newest->date : 0] {
      merge_recent_replay(merger, rule_sets, file, date);
      merger.theirs.remove(file);
    });
  }
}

bool is_brief(const Replay& replay, RuleSets rule_sets) {
  const RuleSet* rules = rule_set_of(replay, rule_sets).value_or(rule_sets.front());
  return replay.result.outcome != Outcome::won && replay.result.ticks < Ticks{5} * rules->tick_rate;
}

Result<> add_recent_replay(Storage& storage, const Replay& replay, RuleSets rule_sets) {
  if (!replay.inputs) return {};
  std::vector<std::string> files = recent_replay_files(storage, replay.game);
  const auto is_this_replay = [&](const std::string& file) {
    return file.ends_with(name_ending(replay));
  };
  if (std::ranges::any_of(files, is_this_replay)) return {};
  files.push_back(next_recent_file(files, replay, rule_sets));
  if (auto stored = store_replay(storage, files.back(), replay); !stored) return stored;
  std::ranges::sort(files, {}, [](const std::string& file) {
    return std::pair(file.find(brief_mark) == std::string::npos, std::string_view(file));
  });
  // After a restore the list may be twice too long, and shrinks by one replay a game.
  const auto surplus = std::min<std::ptrdiff_t>(2, std::ssize(files) - recent_replay_count);
  for (int index = 0; index < surplus; ++index) {
    const auto old =
        load_replay(storage, files[index]).and_then([&](const std::optional<Replay>& read) {
          return rule_set_of(read.value_or(replay), rule_sets);
        });
    if (old || old.error().kind == ErrorKind::invalid) storage.remove(files[index]);
  }
  return {};
}

}  // namespace quartet
