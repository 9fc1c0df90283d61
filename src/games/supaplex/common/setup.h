#pragma once

#include <string>
#include <vector>

#include "core/geometry.h"

namespace quartet::supaplex {

/// A map, as one glyph for each cell. It has at least one row, and the rows are equally long.
using Rows = std::vector<std::string>;

/// The glyphs that mean the same under both rule sets.
namespace glyph {
inline constexpr char empty = '.';
inline constexpr char wall = '#';
inline constexpr char board = ':';
inline constexpr char electron = '*';
inline constexpr char exit = 'E';
inline constexpr char hero = '@';
}  // namespace glyph

inline Size size_of(const Rows& rows) {
  return {static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
}

/// A level's title, or another of its texts, in one language.
struct Title {
  std::string language;  ///< Empty for the default text.
  std::string text;

  bool operator==(const Title&) const = default;
  static void fields(auto& self, auto&& field) {
    field("language", self.language);
    field("text", self.text);
  }
};

/// A run stores the whole level, so a save still works after the level's file changes.
struct Setup {
  int level = 0;     ///< The number in the campaign, or 0 for a custom level.
  std::string name;  ///< The key for stored progress, which survives renumbering the levels.
  std::vector<Title> titles;
  int needed = 0;
  Rows rows;
  int rules = 1;  ///< The version to play.

  bool operator==(const Setup&) const = default;
  static void fields(auto& self, auto&& field) {
    field("level", self.level);
    field("name", self.name);
    field("titles", self.titles);
    field("needed", self.needed);
    field("rows", self.rows);
  }
};

}  // namespace quartet::supaplex
