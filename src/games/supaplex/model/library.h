#pragma once

#include <map>

#include "games/supaplex/files/packs.h"
#include "store/job.h"

namespace quartet::supaplex {

/// What is known of all the player's packs, for a list and a search. Reading hundreds of packs
/// takes a moment, so it is done in steps, and the answers are complete only after the last.
class Library {
 public:
  struct Entry {
    Pack pack;  ///< Without its levels.
    int won = 0;
    std::vector<std::string> titles;  ///< Of its levels. Empty until it has been read.
    std::vector<std::string> search_keys;
  };
  /// A pack, or with a number one of its levels.
  struct Match {
    int entry = 0;
    int number = 0;
  };

  Library(Storage& storage, Language language) : storage_(storage), language_(language) {}

  /// Lists the packs anew, after those that come `first`. What was read stands until it is read
  /// again.
  void refresh(const std::vector<Pack>& first);
  /// Reads a little more. Returns false if there is nothing to read now.
  bool work() { return reading_ != nullptr && reading_->work(); }
  bool is_complete() const { return reading_ == nullptr || reading_->is_done(); }

  const std::vector<Entry>& entries() const { return entries_; }
  /// The packs, and then the levels, that have every word of `query` in their names. Whole titles
  /// come first. Case, accents and punctuation do not count. An empty query matches the packs
  /// alone.
  std::vector<Match> search(std::string_view query) const;

 private:
  void note(const Pack& pack);

  Storage& storage_;
  Language language_;
  std::vector<Entry> entries_;
  std::unique_ptr<Job> reading_;
};

}  // namespace quartet::supaplex
