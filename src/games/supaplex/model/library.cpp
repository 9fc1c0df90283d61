#include "games/supaplex/model/library.h"

#include <algorithm>

#include "games/supaplex/files/demos.h"
#include "games/supaplex/files/progress.h"
#include "text/dos_text.h"
#include "text/unicode.h"
#include "text/words.h"

namespace quartet::supaplex {
namespace {

std::string search_key(std::string_view text) {
  std::string key = to_plain_capitals(text);
  std::erase_if(key, [](char each) {
    return std::string_view(" -=_.,:'!").find(each) != std::string_view::npos;
  });
  return key;
}

}  // namespace

void Library::refresh(const std::vector<Pack>& first) {
  std::map<std::string, Entry> before;
  for (Entry& entry : std::exchange(entries_, {})) before[entry.pack.id] = std::move(entry);

  for (const std::vector<Pack>& packs : {first, list_packs(storage_)}) {
    for (const Pack& pack : packs)
      entries_.emplace_back(std::move(before[pack.id])).pack = {pack.id, pack.name};
  }
  for (const Pack& pack : first) note(pack);
  reading_ = std::make_unique<Job>(storage_);
  plan_visiting_packs(*reading_, storage_, [this](const Pack& pack) { note(pack); });
}

void Library::note(const Pack& pack) {
  const auto entry = std::ranges::find(
      entries_, pack.id, [](const Entry& each) -> const std::string& { return each.pack.id; });
  if (entry == entries_.end()) return;  // Another window has just imported it.
  entry->won = load_progress(storage_, pack.id).value_or(Progress{}).levels_won(pack.levels);
  entry->titles.clear();
  entry->search_keys.clear();
  for (const Level& level : pack.levels) {
    entry->titles.push_back(printable(shown_title(level.setup, language_)));
    entry->search_keys.push_back(search_key(entry->titles.back()));
  }
}

std::vector<Library::Match> Library::search(std::string_view query) const {
  std::vector<std::string> words;
  for (const std::string_view word : split_words(query)) words.push_back(search_key(word));
  const auto matches = [&](const std::string& key) {
    return std::ranges::all_of(
        words, [&](const std::string& word) { return key.find(word) != std::string::npos; });
  };

  std::vector<Match> found;
  for (int entry = 0; entry < std::ssize(entries_); ++entry) {
    if (matches(search_key(entries_[entry].pack.name))) found.push_back({entry});
  }
  std::vector<Match> partly;
  const std::string whole_query = search_key(query);
  for (int entry = 0; entry < std::ssize(entries_) && !words.empty(); ++entry) {
    for (int number = 1; const std::string& key : entries_[entry].search_keys) {
      if (matches(key)) (key == whole_query ? found : partly).push_back({entry, number});
      ++number;
    }
  }
  found.insert(found.end(), partly.begin(), partly.end());
  return found;
}

}  // namespace quartet::supaplex
