#include "games/supaplex/levels/classic_reading.h"

#include <algorithm>
#include <optional>

#include "games/supaplex/levels/classic_layout.h"
#include "games/supaplex/levels/classic_moves.h"
#include "games/supaplex/levels/classic_tiles.h"

namespace quartet::supaplex::classic {
namespace {

std::uint8_t byte_at(std::string_view bytes, std::size_t at) {
  return static_cast<std::uint8_t>(bytes[at]);
}

std::uint32_t little_endian(std::string_view bytes, std::size_t at, std::size_t size) {
  std::uint32_t number = 0;
  while (size > 0) number = number * 256 + byte_at(bytes, at + --size);
  return number;
}

bool is_known_tile(char byte) { return static_cast<Kind>(byte) <= Kind::invisible_wall; }

// The first level's title, if that level has a Murphy.
std::optional<std::string> title_beside_murphy(std::string_view bytes) {
  if (bytes.size() < original_level_bytes ||
      bytes.find(static_cast<char>(Kind::murphy)) >= original_tiles)
    return std::nullopt;
  Footer footer;
  std::ranges::copy(bytes.substr(original_tiles, Footer::size), footer.bytes.begin());
  return footer.title();
}

// These formats have no signature, so a level is told by its looks. A few real ones are mostly
// tiles above 40, but those still have a Murphy and a readable title.
bool resembles_level(std::string_view bytes) {
  const std::string_view tiles = bytes.substr(0, original_tiles);
  if (10 * std::ranges::count_if(tiles, is_known_tile) >= 9 * std::ssize(tiles)) return true;
  const auto title = title_beside_murphy(bytes);
  return title && std::ranges::all_of(*title, [](char each) { return each >= ' ' && each <= '~'; });
}

// What follows the first level is more tiles in a set. A demo soon has a byte that is none.
bool resembles_set(std::string_view bytes) {
  constexpr std::size_t telling_bytes = 60;
  const std::string_view rest = bytes.substr(original_level_bytes, original_tiles);
  return bytes.size() > most_sp_bytes ||
         (rest.size() >= telling_bytes && std::ranges::all_of(rest, is_known_tile));
}

void attach_demo(Level& level, std::string_view demo) {
  const std::string_view inputs = demo.substr(1, demo.find(ClassicDetails::end_mark, 1) - 1);
  level.solution = moves_of_demo(inputs);
  ClassicDetails details{footer_of(level)};
  if (inputs.empty() || byte_at(demo, 0) != usual_demo_number)
    details.demo_number = byte_at(demo, 0);
  details.demo_ending = demo.substr(1 + inputs.size());
  level.classic = std::move(details);
}

// The tiles, the footer, and perhaps a demo.
Level read_block(std::string_view block, Size size, int number) {
  Setup setup{.level = number, .size = size, .tiles = std::vector<Kind>(size.area())};
  std::ranges::transform(block.substr(0, size.area()), setup.tiles.begin(),
                         [](char byte) { return static_cast<Kind>(byte); });
  std::ranges::copy(block.substr(size.area(), Footer::size), setup.footer.bytes.begin());
  Level level = level_of(setup);
  if (const auto demo = block.substr(size.area() + Footer::size); !demo.empty())
    attach_demo(level, demo);
  return level;
}

Result<LevelSet> read_set(std::string_view bytes) {
  const std::size_t count = bytes.size() / original_level_bytes;
  LevelSet set;
  set.padding.spare_bytes = bytes.substr(count * original_level_bytes);
  if (!set.padding.spare_bytes.empty() && !resembles_level(bytes.substr(original_level_bytes)))
    return fail("it is no level set, and an SP file has at most {} bytes", most_sp_bytes);
  for (std::size_t index = 0; index < count; ++index) {
    set.levels.push_back(
        read_block(bytes.substr(index * original_level_bytes, original_level_bytes), original_size,
                   static_cast<int>(index) + 1));
  }
  return set;
}

struct MpxEntry {
  Size size;
  std::size_t start = 0;
  std::size_t length = 0;
};

MpxEntry read_entry(std::string_view bytes, std::size_t at) {
  return {{static_cast<int>(little_endian(bytes, at, 2)),
           static_cast<int>(little_endian(bytes, at + 2, 2))},
          little_endian(bytes, at + 4, 4) - 1U,  // The file counts from 1.
          little_endian(bytes, at + 8, 4)};
}

Result<> check_entry(const MpxEntry& entry, std::size_t file_size) {
  const auto [width, height] = entry.size;
  if (!is_board_size(entry.size))
    return fail("its board is {}×{}, and a board has 1 to {} cells", width, height, most_cells);
  const std::size_t least = entry.size.area() + Footer::size;
  if (entry.length < least || entry.start > file_size || entry.length > file_size - entry.start)
    return fail("it is cut short");
  if (entry.length - least > most_demo_bytes)
    return fail("its demo is larger than the limit of 1 MiB");
  return {};
}

Result<LevelSet> read_mpx(std::string_view bytes) {
  if (bytes.size() < mpx_header_bytes + mpx_entry_bytes) return fail("its header is cut short");
  // WinPlex writes spaces for the version and the count, and often for the block's place too.
  const bool is_winplex = bytes.substr(mpx_magic.size(), 4) == "    ";
  if (const auto version = little_endian(bytes, 4, 2); !is_winplex && version != 1)
    return fail("it is version {} of MPX, and only version 1 is known", version);
  const std::size_t count = is_winplex ? 1 : little_endian(bytes, 6, 2);
  std::size_t read_up_to = mpx_header_bytes + count * mpx_entry_bytes;
  if (count == 0) return fail("it has no levels");
  if (bytes.size() < read_up_to) return fail("its header is cut short");

  LevelSet set;
  if (is_winplex) set.padding.winplex_header = bytes.substr(0, read_up_to);
  std::size_t unclaimed = bytes.size() - read_up_to;
  for (std::size_t index = 0; index < count; ++index) {
    MpxEntry entry = read_entry(bytes, mpx_header_bytes + index * mpx_entry_bytes);
    if (is_winplex) entry = {entry.size, read_up_to};
    // A block of length 0 ends with its footer.
    if (entry.length == 0 && is_board_size(entry.size))
      entry.length = static_cast<std::size_t>(entry.size.area()) + Footer::size;
    if (const auto checked = check_entry(entry, bytes.size()); !checked)
      return fail("level {}: {}", index + 1, checked.error());
    // Blocks may not overlap, or a small file could list one large block thousands of times.
    if (entry.length > unclaimed) return fail("its levels overlap");
    unclaimed -= entry.length;

    set.padding.gaps.emplace_back(
        bytes.substr(read_up_to, std::max(entry.start, read_up_to) - read_up_to));
    read_up_to = std::max(read_up_to, entry.start + entry.length);
    set.levels.push_back(read_block(bytes.substr(entry.start, entry.length), entry.size,
                                    count == 1 ? 0 : static_cast<int>(index) + 1));
  }
  set.padding.gaps.emplace_back(bytes.substr(read_up_to));
  return set;
}

bool is_control_byte(char byte) {
  const auto code = static_cast<unsigned char>(byte);
  return code < ' ' && (code < '\t' || code > '\r');
}

// Without a byte order mark it is full of control bytes, until it is decoded.
bool is_bare_utf16(std::string_view sample) {
  const auto text = decode_text(sample.substr(0, sample.size() / 2 * 2));
  return text && std::ranges::none_of(*text, is_control_byte) &&
         std::ranges::count(sample, '\0') > std::ssize(sample) / 8;
}

}  // namespace

bool is_binary(std::string_view bytes) {
  if (bytes.starts_with(mpx_magic) || is_old_demo(bytes)) return true;
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return false;
  const std::string_view sample = bytes.substr(0, original_tiles);
  const auto controls = std::ranges::count_if(sample, is_control_byte);
  const bool has_murphy = sample.find(static_cast<char>(Kind::murphy)) != std::string_view::npos;
  const bool has_many = controls > 2 && 20 * controls > std::ssize(sample);
  return (has_many || (has_murphy && bytes.size() >= original_level_bytes)) &&
         !is_bare_utf16(sample);
}

bool resembles_classic_file(std::string_view bytes) {
  return is_binary(bytes) &&
         (bytes.starts_with(mpx_magic) || is_old_demo(bytes) || resembles_level(bytes));
}

bool is_plainly_a_level(std::string_view bytes) {
  const std::string title = title_beside_murphy(bytes).value_or("");
  return bytes.starts_with(mpx_magic) ||
         (!title.empty() && resembles_level(bytes) &&
          std::ranges::all_of(title, [](unsigned char each) { return each >= ' '; }));
}

Result<LevelSet> read_binary(std::string_view bytes) {
  if (bytes.size() > max_level_set_bytes)
    return fail("the file is larger than the limit of 16 MiB");
  if (bytes.starts_with(mpx_magic)) return read_mpx(bytes);
  if (is_old_demo(bytes))
    return fail("it is an old-style demo, which needs the LEVELS.DAT that it was played on");
  if (!resembles_level(bytes)) return fail("it is no level: neither text, SP, MPX nor a level set");
  if (bytes.size() < original_level_bytes)
    return fail("it is cut short: {} bytes, and a level has {}", bytes.size(),
                original_level_bytes);
  if (resembles_set(bytes)) return read_set(bytes);
  return LevelSet{{read_block(bytes, original_size, 0)}};
}

bool is_old_demo(std::string_view bytes) {
  return bytes.size() > 2 && bytes.size() < original_level_bytes && byte_at(bytes, 0) >= 1 &&
         byte_at(bytes, 0) <= original_set_levels &&
         bytes.find(ClassicDetails::end_mark) == bytes.size() - 1 &&
         std::ranges::all_of(
             bytes.substr(1, bytes.size() - 2),
             [](char input) {
               return static_cast<Keys>(static_cast<unsigned char>(input) % 16) <= Keys::space;
             });
}

Result<Level> read_old_demo(std::string_view bytes, const LevelSet& set) {
  const int number = byte_at(bytes, 0);
  if (number > std::ssize(set.levels) || !set.levels[number - 1].classic)
    return fail("it is a demo for level {} of a set, and the pack has no such level", number);
  Level level = set.levels[number - 1];
  attach_demo(level, static_cast<char>(number + 0x80) + std::string(bytes.substr(1)));
  return level;
}

}  // namespace quartet::supaplex::classic
