#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/supaplex/levels/level.h"

// The `key: value` lines that only a classic level's text has.

namespace quartet::supaplex::classic {

class LevelKeys {
 public:
  static bool has(std::string_view key);
  static bool may_repeat(std::string_view key);
  /// For a message: ", gravity, zonks" and so on.
  static std::string list();

  /// Takes a key that `has` accepts, or "needed". `line` must outlive this object.
  void add(const Line& line, std::string_view key, std::string_view value);
  /// Makes `level`, which has its map and titles, a classic one.
  Result<> complete(Level& level) const;

 private:
  struct Entry {
    const Line* line;
    std::string key;
    std::string_view value;
  };

  std::vector<Entry> entries_;
};

/// Prints the classic keys and "needed", leaving out those that have their default values.
std::string print_keys(const Level& level);

/// Quotes keep the spaces at the ends of a title or a signature's line.
std::string in_quotes(const std::string& text);
std::string_view unquoted(std::string_view text);

}  // namespace quartet::supaplex::classic
