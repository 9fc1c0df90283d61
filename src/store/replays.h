#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/storage.h"
#include "run/replay.h"
#include "store/merger.h"
#include "text/text_file.h"

namespace quartet {

inline constexpr int recent_replay_count = 20;

std::string print_replay(const Replay& replay);
/// An error starts with the file's name.
Result<Replay> parse_replay(const TextFile& file);
/// Whether the file is meant to be one of our JSON documents, valid or not.
bool looks_like_json(const TextFile& file);

/// True if the file names the replay format.
bool mentions_replay_format(const TextFile& file);

/// Returns nullopt if there is no such file.
Result<std::optional<Replay>> load_replay(Storage& storage, const std::string& file);
/// Does nothing for a run that has dropped its inputs.
Result<> store_replay(Storage& storage, const std::string& file, const Replay& replay);

/// The file for the replay of one of a game's records.
std::string record_replay_file(std::string_view game, std::string_view record);
std::vector<std::string> record_replay_files(Storage& storage, std::string_view game);

/// True for a run of under five seconds that did not win.
bool is_brief(const Replay& replay, RuleSets rule_sets);

/// Adds a replay to its game's recent ones, unless it is there, and drops one if there are too
/// many: the oldest that is brief, or else the oldest. It never drops one that a newer Quartet
/// wrote.
Result<> add_recent_replay(Storage& storage, const Replay& replay, RuleSets rule_sets);
/// Adds those of a backup's recent replays that we lack, and drops none to make room.
void merge_recent_replays(Merger& merger, RuleSets rule_sets);
/// Oldest first.
std::vector<std::string> recent_replay_files(Storage& storage, std::string_view game);
/// The records' replay files, and then the recent ones.
std::vector<std::string> all_replay_files(Storage& storage, std::string_view game);

}  // namespace quartet
