#include "games/supaplex/files/exports.h"

#include <algorithm>

#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/files/my_levels.h"
#include "games/supaplex/levels/classic_layout.h"
#include "games/supaplex/levels/classic_tiles.h"
#include "games/supaplex/levels/classic_writing.h"
#include "text/dos_text.h"
#include "text/unicode.h"

namespace quartet::supaplex {
namespace {

// The title, with characters that are special to file systems replaced.
std::string file_stem(std::string_view title) {
  constexpr std::size_t longest = 40;
  std::u32string name = decode_utf8(printable(title));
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

Level signed_by_author(Level level) {
  if (level.classic && level.classic->demo_ending.size() == 1 && !level.author.empty())
    set_signature(level, {to_plain_capitals(level.author)});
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
Result<> wall_in_to_original_size(Level& level) {
  Rows& rows = level.setup.rows;
  const auto [width, height] = size_of(rows);
  constexpr Size wanted = classic::original_size;
  if (!level.classic || Size{width, height} == wanted || width > wanted.width ||
      height > wanted.height)
    return {};
  if (!is_walled_in(rows)) return fail("its border has a gap, so it cannot be walled in to 60×24");
  std::vector<classic::SpecialPort> ports = classic::ports_in_use(level.classic->footer, rows);
  for (classic::SpecialPort& port : ports)
    port.cell = port.cell / width * wanted.width + port.cell % width;
  level.classic->footer.set_ports(ports);
  rows.resize(wanted.height);
  for (std::string& row : rows) row.resize(wanted.width, glyph::wall);
  return {};
}

Result<> fit_to(ExportFormat format, LevelSet& set) {
  if (format == ExportFormat::text) return {};
  for (int number = 1; Level & level : set.levels) {
    if (!level.has_verbatim_title)
      level.setup.titles = {{"", original_title_of(level).substr(0, classic::Footer::title_size)}};
    const Result<> walled =
        format == ExportFormat::mpx ? Result<>() : wall_in_to_original_size(level);
    if (!walled) return set.is_set() ? fail("level {}: {}", number, walled.error()) : walled;
    ++number;
  }
  return {};
}

Result<std::string> bytes_of(const LevelSet& set, ExportFormat format) {
  if (format == ExportFormat::text) return level_file_text(set.levels.front());
  if (format == ExportFormat::sp) return classic::write_sp(set.levels.front());
  if (format == ExportFormat::mpx) return classic::write_mpx(set);
  return classic::write_set(set.levels).map([&](const std::string& bytes) {
    return bytes + set.padding.spare_bytes;
  });
}

Result<> check_reads_back(const std::string& bytes, const LevelSet& written) {
  const auto read = read_levels({"file", bytes});
  if (!read) return fail("it would not read back: {}", read.error());
  const auto rows_of = [](const Level& level) -> const Rows& { return level.setup.rows; };
  if (!std::ranges::equal(read->levels, written.levels, {}, rows_of, rows_of))
    return fail("it would read back as another level");
  return {};
}

Result<TextFile> named(std::string name, Result<std::string> bytes) {
  if (!bytes) return pass_on(bytes, name);
  return TextFile{std::move(name), std::move(*bytes)};
}

}  // namespace

Result<std::string> write_levels(LevelSet set, ExportFormat format) {
  auto bytes = fit_to(format, set).and_then([&] { return bytes_of(set, format); });
  if (!bytes) return bytes;
  return check_reads_back(*bytes, set).map([&] { return std::move(*bytes); });
}

std::string original_title_of(const Level& level) {
  const std::vector<Title>& titles = level.setup.titles;
  if (level.has_verbatim_title) return to_dos(text_in(titles, ""));
  return titles.empty() ? "" : to_plain_capitals(titles.front().text);
}

Result<TextFile> export_of(const Level& level, ExportFormat format, Language language) {
  const std::string stem = file_stem(title_in(level.setup, language));
  if (format == ExportFormat::text)
    return named("supaplex-" + stem + ".txt", write_levels({{level}}, format));
  return named(stem + (format == ExportFormat::mpx ? ".mpx" : ".sp"),
               write_levels({{signed_by_author(level)}}, format));
}

Result<TextFile> demo_export_of(const Level& level, Language language) {
  auto file = export_of(level, ExportFormat::sp, language);
  return file ? file : export_of(level, ExportFormat::mpx, language);
}

Result<TextFile> mpx_set_of(const std::vector<Level>& levels, std::string_view name) {
  LevelSet set;
  for (const Level& level : levels) set.levels.push_back(signed_by_author(level));
  return named(file_stem(name) + ".mpx", write_levels(std::move(set), ExportFormat::mpx));
}

Result<TextFile> original_set_of(const std::vector<Level>& levels, std::string_view set_name) {
  const std::string name = file_stem(set_name) + ".dat";
  if (std::ssize(levels) > classic::original_set_levels)
    return fail("{}: there are {} levels, and room for {}", name, levels.size(),
                classic::original_set_levels);
  LevelSet set{levels};
  for (Level& level : set.levels) level.set_solution("");
  const Level filler{.setup = {.titles = {{"", "EMPTY"}}, .rows = {"####", "#@E#", "####"}},
                     .classic = ClassicDetails{}};
  set.levels.resize(classic::original_set_levels, filler);
  return named(name, write_levels(std::move(set), ExportFormat::original_set));
}

}  // namespace quartet::supaplex
