#pragma once

#include "games/supaplex/levels/level.h"
#include "games/supaplex/levels/map_text.h"
#include "games/supaplex/rules/classic/state.h"

// Between a classic `Level`, whose map is glyphs, and the tiles that its rules and files have.

namespace quartet::supaplex::classic {

extern const Alphabet alphabet;

/// The glyph that a level's text has for the invisible wall, and for all tiles above it.
inline constexpr char unseen_glyph = '?';

/// Each of the 256 tiles has a glyph of its own, but those above 40 cannot be printed.
char glyph_of(Kind tile);
Kind tile_of(char glyph);
std::string printable_row(std::string row);

/// The records of `footer` that belong to a special port of this map.
std::vector<SpecialPort> ports_in_use(const Footer& footer, const Rows& rows);

/// How many infotrons this footer asks for on this map.
int needed_by(const Footer& footer, const Rows& rows);

/// A footer's title, for each language. A file does not say which code page its title is in, so
/// each language reads it in its own.
std::vector<Title> titles_in(const Footer& footer);
/// Whether a footer can hold the title as it is, though it is not in plain capitals.
bool is_odd_dos_title(const std::string& title);

/// The level's footer, with its title and its needed count. What does not fit of a title is cut.
Footer footer_of(const Level& level);

/// The setup under the newest rules. `level` must be a classic one.
Setup setup_of(const Level& level);
/// With no title in `setup`, the level gets the footer's, verbatim.
Level level_of(const Setup& setup);

}  // namespace quartet::supaplex::classic
