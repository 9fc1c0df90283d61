#include "text/text_file.h"

#include <utf8.h>

#include <algorithm>
#include <iterator>
#include <memory>

#include "text/pasted.h"
#include "text/zip.h"

namespace quartet {
namespace {

Result<std::string> utf16_to_utf8(std::string_view bytes, bool big_endian) {
  std::u16string units;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    const auto first = static_cast<unsigned char>(bytes[at]);
    const auto second = static_cast<unsigned char>(bytes[at + 1]);
    units += static_cast<char16_t>(big_endian ? first * 256 + second : second * 256 + first);
  }
  if (bytes.size() % 2 != 0) return fail("the UTF-16 text is cut short");
  std::string text;
  try {
    utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
  } catch (const utf8::exception&) {
    return fail("the UTF-16 text is damaged");
  }
  return text;
}

// Detects UTF-16 even without a byte order mark: our formats start with ASCII, so one of the first
// two bytes is zero.
Result<std::string> to_utf8(std::string_view bytes) {
  if (bytes.size() < 2) return std::string(bytes);
  const bool little = bytes.starts_with("\xFF\xFE") || (bytes[0] != 0 && bytes[1] == 0);
  const bool big = bytes.starts_with("\xFE\xFF") || (bytes[0] == 0 && bytes[1] != 0);
  if (little || big) return utf16_to_utf8(bytes, big);
  return std::string(bytes);
}

std::string with_plain_spaces(std::string_view text) {
  std::string plain;
  for (; !text.empty(); text.remove_prefix(1)) {
    const bool no_break_space = text.starts_with("\xC2\xA0");
    plain += no_break_space ? ' ' : text.front();
    if (no_break_space) text.remove_prefix(1);
  }
  return plain;
}

void unify_line_endings(std::string& text) {
  std::size_t kept = 0;
  char before = 0;
  for (const char character : text) {
    if (character != '\n' || before != '\r') text[kept++] = character == '\r' ? '\n' : character;
    before = character;
  }
  text.resize(kept);
}

std::vector<Line> lines_without_fences(std::string_view text) {
  std::vector<Line> lines;
  bool is_fenced = false;
  std::string indent;
  for (int number = 1; !text.empty(); ++number) {
    Line line{number, with_plain_spaces(next_line(text))};
    if (is_fence(line.text)) {
      is_fenced = !is_fenced;
      indent = is_fenced ? indent_of(line.text) : "";
    } else {
      line.unindent(indent);
      lines.push_back(std::move(line));
    }
  }
  return lines;
}

}  // namespace

Result<TextFile> read_whole(const LazyFile& file) {
  auto bytes = file.read();
  if (!bytes) return pass_on(bytes, file.name);
  return TextFile{file.name, std::move(*bytes)};
}

LazyFile lazy_file_of(TextFile file) {
  const auto bytes = std::make_shared<const std::string>(std::move(file.bytes));
  return {std::move(file.name), bytes->size(), [bytes] { return *bytes; }, /*is_named=*/true};
}

Result<> check_openable(const TextFile& file) {
  if (file.bytes.empty()) return fail("{}: the file is empty", file.name);
  if (is_zip(file.bytes))
    return fail("{}: this is a ZIP archive; import it, or unpack it first", file.name);
  return {};
}

int Line::column_of(std::string_view part) const {
  return indent + place_in(text, part.data() - text.data()).second;
}

void Line::unindent(std::string_view blanks) {
  const auto end = std::ranges::mismatch(text, blanks).in1;
  indent += static_cast<int>(end - text.begin());
  text.erase(text.begin(), end);
}

Result<std::string> decode_text(std::string_view bytes) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  constexpr char dos_end_of_file = '\x1A';
  return to_utf8(bytes).map([&](std::string text) {
    std::string_view rest = text;
    while (rest.starts_with(byte_order_mark)) rest.remove_prefix(byte_order_mark.size());
    text.erase(0, text.size() - rest.size());
    if (text.ends_with(dos_end_of_file)) text.pop_back();
    unify_line_endings(text);
    return text;
  });
}

// Windows-1251 and Windows-1254 cannot be told apart, so both are rejected.
Result<> check_utf8(std::string_view text) {
  const std::size_t valid = utf8::find_invalid(text.begin(), text.end()) - text.begin();
  if (valid == text.size()) return {};
  const auto [line, column] = place_in(text, valid);
  return fail_at(line, column,
                 "this is not UTF-8 text (Windows-1251, perhaps); save the file as UTF-8");
}

std::string_view next_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

std::pair<int, int> place_in(std::string_view text, std::size_t offset) {
  const auto starts_character = [](char byte) {
    return (static_cast<unsigned>(byte) & 0xC0U) != 0x80U;
  };
  const std::string_view before = text.substr(0, offset);
  const std::string_view in_line = before.substr(before.rfind('\n') + 1);
  return {static_cast<int>(std::ranges::count(before, '\n')) + 1,
          static_cast<int>(std::ranges::count_if(in_line, starts_character)) + 1};
}

Result<std::vector<Line>> read_lines(const TextFile& file) {
  if (file.bytes.size() > max_text_file_bytes) {
    return fail("{}: the file is larger than the limit of 1 MiB", file.name);
  }
  const auto text = decode_text(file.bytes);
  if (!text) return pass_on(text, file.name);
  if (const auto valid = check_utf8(*text); !valid) return fail("{}:{}", file.name, valid.error());
  return lines_without_fences(*text);
}

}  // namespace quartet
