#include "games/supaplex/levels/classic_writing.h"

#include <algorithm>
#include "games/supaplex/levels/classic_layout.h"
#include "games/supaplex/levels/classic_moves.h"
#include "games/supaplex/levels/classic_tiles.h"
#include "text/dos_text.h"
#include "text/unicode.h"

namespace quartet::supaplex::classic {
namespace {

Result<> check_title(const Level& level) {
  const std::string& title = text_in(level.setup.titles, "");
  if (const auto missing = first_not_in_dos(title))
    return fail("the title: the DOS code page has no {}", describe_character(*missing));
  if (const auto length = to_dos(title).size(); length > Footer::title_size)
    return fail("the title has {} characters, and there is room for {}", length,
                Footer::title_size);
  return {};
}

Result<> check_original_size(const Level& level) {
  const auto [width, height] = size_of(level.setup.rows);
  if (!level.classic || Size{width, height} == original_size) return {};
  return fail("the board is {}×{}, and only MPX holds other sizes than 60×24", width, height);
}

bool has_demo(const Level& level) {
  return !level.solution.empty() || (level.classic && level.classic->demo_number);
}

// The tiles, the footer, and the demo if there is one.
Result<std::string> write_block(const Level& level, std::size_t most_inputs) {
  if (!level.classic) return fail("the level is not for the classic rules");
  if (const auto checked = check_title(level); !checked) return pass_on(checked);
  const Setup setup = setup_of(level);
  std::string bytes;
  for (const Kind tile : setup.tiles) bytes += static_cast<char>(tile);
  bytes.append(setup.footer.bytes.begin(), setup.footer.bytes.end());
  if (!has_demo(level)) return bytes;

  const std::string inputs = demo_of(setup, level.solution);
  if (inputs.size() > most_inputs)
    return fail("the demo takes {} bytes, and there is room for {}", inputs.size(), most_inputs);
  bytes += static_cast<char>(level.classic->demo_number.value_or(usual_demo_number));
  return bytes + inputs + level.classic->demo_ending;
}

void append_little_endian(std::string& bytes, std::size_t number, int size) {
  for (; size > 0; --size, number /= 256) bytes += static_cast<char>(number % 256);
}

Failure about_level(std::size_t index, const Error& error) {
  return fail("level {}: {}", index + 1, error);
}

}  // namespace

Result<std::string> write_sp(const Level& level) {
  if (const auto checked = check_original_size(level); !checked) return pass_on(checked);
  auto bytes = write_block(level, most_sp_inputs);
  if (bytes && bytes->size() > most_sp_bytes)
    return fail("the demo and its signature are longer than an SP file's {} bytes", most_sp_bytes);
  return bytes;
}

Result<std::string> write_mpx(const LevelSet& set) {
  constexpr int most_side = 65'535;
  const std::string& winplex_header = set.padding.winplex_header;
  const auto gap = [&](std::size_t index) {
    return index < set.padding.gaps.size() ? set.padding.gaps[index] : "";
  };
  std::string header(mpx_magic);
  append_little_endian(header, 1, 2);
  append_little_endian(header, set.levels.size(), 2);
  const std::size_t header_size = mpx_header_bytes + set.levels.size() * mpx_entry_bytes;
  std::string body;
  for (std::size_t index = 0; index < set.levels.size(); ++index) {
    const auto [width, height] = size_of(set.levels[index].setup.rows);
    auto block = write_block(set.levels[index], most_demo_bytes - 2);
    if (std::max(width, height) > most_side)
      block = fail("a side of the board is over {} cells", most_side);
    if (!block) return set.is_set() ? about_level(index, block.error()) : pass_on(block);
    body += gap(index);
    append_little_endian(header, width, 2);
    append_little_endian(header, height, 2);
    append_little_endian(header, header_size + body.size() + 1, 4);
    append_little_endian(header, block->size(), 4);
    body += *block;
  }
  return (winplex_header.empty() ? header : winplex_header) + body + gap(set.levels.size());
}

Result<std::string> write_set(const std::vector<Level>& levels) {
  std::string bytes;
  for (std::size_t index = 0; index < levels.size(); ++index) {
    const Level& level = levels[index];
    const auto block = check_original_size(level).and_then([&]() -> Result<std::string> {
      if (has_demo(level)) return fail("it has a demo, and a level set holds none");
      return write_block(level, 0);
    });
    if (!block) return about_level(index, block.error());
    bytes += *block;
  }
  return bytes;
}

std::vector<std::string> keys_left_out(const Level& level) {
  std::vector<std::string> keys;
  const std::vector<Title> kept = titles_in(footer_of(level));
  for (const Title& title : level.setup.titles) {
    if (!title.language.empty() && std::ranges::count(kept, title) == 0)
      keys.push_back("title." + title.language);
  }
  if (!level.author.empty()) keys.emplace_back("author");
  if (!level.lessons.empty()) keys.emplace_back("lesson");
  if (!level.comments.empty()) keys.emplace_back("comments");
  return keys;
}

}  // namespace quartet::supaplex::classic
