#include "store/diaries.h"

#include "store/document.h"

namespace quartet {
namespace {

constexpr const char* own_diary_file = "daily/own.json";
constexpr const char* friends_folder = "daily/friends/";

std::string friend_file(const std::string& id) {
  return fmt::format("{}{}.json", friends_folder, id);
}

Result<Diary> diary_from_json(const Json& json) {
  return fields_from_json<Diary>(json).and_then(
      [](const Diary& diary) { return check_diary(diary).map([&] { return diary; }); });
}

Document<Diary> diary_document(const std::string& file) {
  return {{file, "quartet-diary", 1}, diary_from_json, json_of<Diary>};
}

// Whether `known` has a try that was played after `sent` was shared.
bool is_out_of_date(const Diary& sent, const Diary& known) {
  return !sent.tries.empty() && std::ranges::any_of(known.tries, [&](const DailyTry& each) {
    return each.day >= sent.tries.back().day && sent.find(each.day, each.game) == nullptr;
  });
}

void add_tries(Diary& diary, const Diary& other) {
  if (diary.id.empty()) diary.id = other.id;
  if (diary.name.empty()) diary.name = other.name;
  for (const DailyTry& each : other.tries) diary.add(each);
}

}  // namespace

std::string print_diary(const Diary& diary) {
  return print_document(json_of(diary), diary_document("").name);
}

std::optional<Diary> parse_diary(std::string_view bytes) {
  auto diary = parse_document(bytes, diary_document("").name).and_then(diary_from_json);
  return diary ? std::optional(std::move(*diary)) : std::nullopt;
}

Result<Diary> load_own_diary(Storage& storage) {
  return diary_document(own_diary_file).load_or_default(storage);
}

Result<> add_own_try(Storage& storage, const DailyTry& added, const std::string& new_id) {
  return diary_document(own_diary_file).change(storage, [&](Diary& diary) {
    add_tries(diary, {.id = new_id, .tries = {added}});
  });
}

std::vector<Diary> load_friends(Storage& storage, const std::function<void(const Error&)>& report) {
  std::vector<Diary> friends;
  for (const std::string& file : storage.list(friends_folder, ".json")) {
    auto diary = diary_document(file).load(storage);
    if (!diary) report(diary.error());
    if (auto found = std::move(diary).value_or(std::nullopt)) friends.push_back(std::move(*found));
  }
  return friends;
}

Result<> keep_tries(Storage& storage, const Diary& sent) {
  const bool is_own = load_own_diary(storage).value_or(Diary{}).id == sent.id;
  return diary_document(is_own ? own_diary_file : friend_file(sent.id))
      .change(storage, [&](Diary& diary) {
        if (!sent.name.empty() && !is_out_of_date(sent, diary)) diary.name = sent.name;
        add_tries(diary, sent);
      });
}

void remove_friend(Storage& storage, const std::string& id) {
  const auto lock = storage.lock();
  storage.remove(copy_name(friend_file(id)));
  storage.remove(friend_file(id));
}

void merge_diaries(Merger& merger) {
  merger.add_step([&merger] {
    merger.merge(diary_document(own_diary_file), [&](Diary& ours, const Diary& theirs) {
      // Friends know the player by the id with the longer history.
      if (theirs.tries.size() > ours.tries.size()) ours.id = theirs.id;
      add_tries(ours, theirs);
      // A link that the player has sent from their other device made them their own friend.
      remove_friend(merger.ours, theirs.id);
      remove_friend(merger.theirs, ours.id);
    });
    for (const std::string& file : merger.theirs.list(friends_folder, ".json"))
      merger.merge(diary_document(file), add_tries);
  });
}

}  // namespace quartet
