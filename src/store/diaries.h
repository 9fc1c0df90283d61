#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "platform/storage.h"
#include "run/diary.h"
#include "store/merger.h"

// The player's diary and each friend's have a file of their own.

namespace quartet {

inline constexpr std::string_view diaries_folder = "daily";

std::string print_diary(const Diary& diary);
/// Nullopt if the bytes are not those of a sound diary.
std::optional<Diary> parse_diary(std::string_view bytes);

Result<Diary> load_own_diary(Storage& storage);
/// The diary gets `new_id` if it has no id yet.
Result<> add_own_try(Storage& storage, const DailyTry& added, const std::string& new_id);

/// One that cannot be read is passed to `report`, and left out.
std::vector<Diary> load_friends(Storage& storage, const std::function<void(const Error&)>& report);
/// Adds the tries to the diary that has their id, which may be the player's own. A friend takes the
/// name that they last gave.
Result<> keep_tries(Storage& storage, const Diary& sent);
void remove_friend(Storage& storage, const std::string& id);

void merge_diaries(Merger& merger);

}  // namespace quartet
