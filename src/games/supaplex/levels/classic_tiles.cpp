#include "games/supaplex/levels/classic_tiles.h"

#include <algorithm>
#include <array>
#include <utility>

#include "games/supaplex/rules/classic/rules.h"
#include "run/rules.h"
#include "text/dos_text.h"

namespace quartet::supaplex::classic {
namespace {

// In the order of `Kind`.
constexpr std::string_view tile_glyphs = ".O:@*C#E!>v<^RDLUSYT$|-+%B[]0123456789MW?";

struct GlyphTables {
  std::array<char, 256> glyphs{};
  std::array<Kind, 256> tiles{};
};

// The tiles above 40 get the bytes that are left over.
constexpr GlyphTables glyph_tables = [] {
  GlyphTables tables;
  std::ranges::copy(tile_glyphs, tables.glyphs.begin());
  std::size_t next = tile_glyphs.size();
  for (int byte = 0; byte < 256; ++byte) {
    if (tile_glyphs.find(static_cast<char>(byte)) == std::string_view::npos)
      tables.glyphs[next++] = static_cast<char>(byte);
  }
  for (int tile = 0; tile < 256; ++tile)
    tables.tiles[static_cast<unsigned char>(tables.glyphs[tile])] = static_cast<Kind>(tile);
  return tables;
}();

}  // namespace

const Alphabet alphabet{tile_glyphs, most_cells, most_cells, /*needs_one_hero=*/false};

char glyph_of(Kind tile) { return glyph_tables.glyphs[static_cast<int>(tile)]; }
Kind tile_of(char glyph) { return glyph_tables.tiles[static_cast<unsigned char>(glyph)]; }

std::string printable_row(std::string row) {
  std::ranges::replace_if(
      row, [](char glyph) { return tile_of(glyph) > Kind::invisible_wall; }, unseen_glyph);
  return row;
}

std::vector<SpecialPort> ports_in_use(const Footer& footer, const Rows& rows) {
  const Size size = size_of(rows);
  std::vector<SpecialPort> ports = footer.ports();
  std::erase_if(ports, [&](const SpecialPort& port) {
    return port.cell >= size.area() ||
           !is_special_port(tile_of(rows[port.cell / size.width][port.cell % size.width]));
  });
  return ports;
}

int needed_by(const Footer& footer, const Rows& rows) {
  return footer.needed() != 0 ? footer.needed() : electrons_in(rows) % 256;
}

std::vector<Title> titles_in(const Footer& footer) {
  const std::string bytes = footer.title();
  if (bytes.empty()) return {};
  std::vector<Title> titles{{"", from_dos(bytes)}};
  for (const Language& language : languages) {
    std::string text = from_code_page_of(language.code, bytes);
    if (text != titles.front().text)
      titles.push_back({std::string(language.code), std::move(text)});
  }
  return titles;
}

bool is_odd_dos_title(const std::string& title) {
  return !first_not_in_dos(title) && to_dos(title).size() <= Footer::title_size &&
         to_plain_capitals(title) != title;
}

Footer footer_of(const Level& level) {
  const Rows& rows = level.setup.rows;
  Footer footer = level.classic.value_or(ClassicDetails{}).footer;
  footer.set_title(to_dos(text_in(level.setup.titles, "")));
  if (level.setup.needed != needed_by(footer, rows))
    footer.set_needed(level.setup.needed == electrons_in(rows) % 256 ? 0 : level.setup.needed);
  return footer;
}

Setup setup_of(const Level& level) {
  const auto& plain = level.setup;
  Setup setup{plain.level, plain.name, plain.titles, size_of(plain.rows), {}, footer_of(level)};
  if (level.has_verbatim_title && setup.titles == titles_in(setup.footer)) setup.titles.clear();
  setup.tiles.reserve(setup.size.area());
  for (const std::string& row : plain.rows)
    std::ranges::transform(row, std::back_inserter(setup.tiles), tile_of);
  return with_version<Rules>(std::move(setup));
}

Level level_of(const Setup& setup) {
  Level level{.setup = {setup.level, setup.name, setup.titles},
              .classic = ClassicDetails{setup.footer}};
  if (setup.titles.empty()) {
    level.setup.titles = titles_in(setup.footer);
    level.has_verbatim_title = is_odd_dos_title(text_in(level.setup.titles, ""));
  }
  level.setup.rows.assign(setup.size.height, std::string(setup.size.width, glyph::empty));
  for (auto tile = setup.tiles.begin(); std::string & row : level.setup.rows) {
    for (char& each : row) each = glyph_of(*tile++);
  }
  level.setup.needed = needed_by(setup.footer, level.setup.rows);
  return level;
}

}  // namespace quartet::supaplex::classic
