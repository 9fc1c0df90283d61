#include "games/supaplex/files/exports.h"

#include <algorithm>

#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/files/classic/layout.h"
#include "games/supaplex/files/classic/tiles.h"
#include "games/supaplex/files/classic/writing.h"
#include "games/supaplex/files/my_levels.h"
#include "text/dos_text.h"
#include "text/unicode.h"

namespace quartet::supaplex {
namespace {

// The title, with characters that are special to file systems replaced.
std::string file_stem(const Level& level, Language language) {
  constexpr std::size_t longest = 40;
  std::u32string name = decode_utf8(printable(title_in(level.setup, language)));
  name.erase(0, name.find_first_not_of(U"- "));
  name = name.substr(0, std::min(longest, name.find_last_not_of(U"- ") + 1));
  std::ranges::replace_if(
      name,
      [](char32_t letter) {
        return std::u32string_view(U" /\\:*?\"<>|.").find(letter) != std::u32string_view::npos;
      },
      U'-');
  return name.empty() ? "level" : encode_utf8(name);
}

Level labelled_for_dos(Level level) {
  level.setup.titles = {{"", from_dos(classic::footer_of(level).title())}};
  if (level.classic && level.classic->demo_ending.size() == 1 && !level.author.empty()) {
    constexpr std::size_t longest_signature = 511;
    level.classic->demo_ending +=
        to_dos(level.author).substr(0, longest_signature) + ClassicDetails::end_mark;
  }
  return level;
}

bool is_walled_in(const Rows& rows) {
  const auto is_wall = [](char each) {
    const Tile tile = piece_of(each, /*is_classic=*/true).tile;
    return tile == Tile::wall || tile == Tile::decoration;
  };
  return std::ranges::all_of(rows.front() + rows.back(), is_wall) &&
         std::ranges::all_of(rows, [&](const std::string& row) {
           return is_wall(row.front()) && is_wall(row.back());
         });
}

// Objects keep their order in memory, so the level plays exactly as before.
Level walled_to_original_size(Level level) {
  Rows& rows = level.setup.rows;
  const auto [width, height] = size_of(rows);
  constexpr Size wanted = classic::original_size;
  if (!level.classic || Size{width, height} == wanted || width > wanted.width ||
      height > wanted.height || !is_walled_in(rows))
    return level;
  std::vector<classic::SpecialPort> ports = classic::ports_in_use(level.classic->footer, rows);
  for (classic::SpecialPort& port : ports)
    port.cell = port.cell / width * wanted.width + port.cell % width;
  level.classic->footer.set_ports(ports);
  rows.resize(wanted.height);
  for (std::string& row : rows) row.resize(wanted.width, glyph::wall);
  return level;
}

Result<TextFile> named(std::string name, Result<std::string> bytes) {
  if (!bytes) return pass_on(bytes, name);
  return TextFile{std::move(name), std::move(*bytes)};
}

}  // namespace

Result<TextFile> export_of(const Level& level, ExportFormat format, Language language) {
  const std::string stem = file_stem(level, language);
  if (format == ExportFormat::text)
    return named("supaplex-" + stem + ".txt", level_file_text(level));
  if (format == ExportFormat::mpx)
    return named(stem + ".mpx", classic::write_mpx({{labelled_for_dos(level)}}));
  return named(stem + ".sp", classic::write_sp(walled_to_original_size(labelled_for_dos(level))));
}

Result<TextFile> demo_export_of(const Level& level, Language language) {
  auto file = export_of(level, ExportFormat::sp, language);
  return file ? file : export_of(level, ExportFormat::mpx, language);
}

Result<TextFile> mpx_set_of(const std::vector<Level>& levels) {
  LevelSet set;
  for (const Level& level : levels) set.levels.push_back(labelled_for_dos(level));
  return named("my-levels.mpx", classic::write_mpx(set));
}

Result<TextFile> original_set_of(const std::vector<Level>& levels) {
  const std::string name = "LEVELS.D99";
  if (std::ssize(levels) > classic::original_set_levels)
    return fail("{}: there are {} levels, and room for {}", name, levels.size(),
                classic::original_set_levels);
  std::vector<Level> set;
  for (const Level& level : levels) {
    set.push_back(walled_to_original_size(labelled_for_dos(level)));
    set.back().set_solution("");
  }
  const Level filler{.setup = {.titles = {{"", "EMPTY"}}, .rows = {"####", "#@E#", "####"}},
                     .classic = ClassicDetails{}};
  set.resize(classic::original_set_levels, walled_to_original_size(filler));
  return named(name, classic::write_set(set));
}

}  // namespace quartet::supaplex
