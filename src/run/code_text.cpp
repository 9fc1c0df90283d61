#include "run/code_text.h"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <limits>
#include <optional>

#include "core/hash.h"
#include "text/base64.h"
#include "text/compression.h"
#include "text/json.h"
#include "text/words.h"

namespace quartet {
namespace {

constexpr std::string_view code_mark = "QTET";
constexpr int code_version = 1;
constexpr std::size_t code_checksum_length = 6;

std::string checksum_of_digits(std::string_view digits) {
  return hash_of_bytes(std::string(digits)).substr(0, code_checksum_length);
}

// Takes a number and the dash after it off the front of `text`.
std::optional<std::int64_t> take_header_number(std::string_view& text) {
  const std::size_t dash = text.substr(0, 10).find('-');
  if (dash == std::string_view::npos) return std::nullopt;
  const auto number = parse_integer(text.substr(0, dash), 1, std::numeric_limits<int>::max());
  text.remove_prefix(dash + 1);
  return number;
}

struct FoundCode {
  std::int64_t version = 0;
  std::string rest;  // All that follows the version, to the end of the text.
};

// Line breaks, indents and quotation marks go, along with all else that cannot be in a code.
std::optional<FoundCode> find_code(std::string_view text) {
  std::string digits;
  std::ranges::copy_if(text, std::back_inserter(digits), [](char each) {
    return base64_digits.find(each) != std::string_view::npos;
  });
  for (auto start = digits.rfind(code_mark); start != std::string::npos;
       start = std::string_view(digits).substr(0, start).rfind(code_mark)) {
    std::string_view rest = std::string_view(digits).substr(start + code_mark.size());
    if (const auto version = take_header_number(rest))
      return FoundCode{*version, std::string(rest)};
  }
  return std::nullopt;
}

}  // namespace

Result<std::string> wrap_in_code(const std::string& bytes) {
  if (bytes.size() <= max_unpacked_bytes) {
    std::string digits = to_base64(compress(bytes));
    digits += checksum_of_digits(digits);
    std::string code = fmt::format("{}{}-{}-{}", code_mark, code_version, digits.size(), digits);
    if (code.size() <= longest_code) return code;
  }
  return fail("it is too large for a code, which holds {} characters", longest_code);
}

bool holds_code(std::string_view text) { return find_code(text).has_value(); }

std::optional<std::string> text_with_code(const TextFile& file) {
  if (file.bytes.size() > max_text_file_bytes || starts_like_json(file.bytes)) return std::nullopt;
  auto text = decode_text(file.bytes);
  return text && holds_code(*text) ? std::optional(std::move(*text)) : std::nullopt;
}

Result<std::string> unwrap_code(std::string_view text) {
  const auto found = find_code(text);
  if (!found) return fail("the text holds no Quartet code");
  if (found->version > code_version) return fail(ErrorKind::newer, "a newer Quartet made the code");
  std::string_view rest = found->rest;
  const auto stated = take_header_number(rest);
  if (!stated) return fail("the code was cut off at its start");
  const auto length = static_cast<std::size_t>(*stated);
  if (length > longest_code) return fail("the code is longer than {} characters", longest_code);
  if (rest.size() < length)
    return fail("the code was cut: it has {} characters of {}", rest.size(), length);
  // Words that follow a cut code make up its length, so that cannot be told from a change.
  const std::string_view digits = rest.substr(0, length - std::min(length, code_checksum_length));
  if (!rest.substr(digits.size()).starts_with(checksum_of_digits(digits)))
    return fail("the code was cut or changed on its way");
  auto bytes = decompress(from_base64(digits), max_unpacked_bytes);
  if (!bytes)
    return fail("the code is damaged, or unpacks to over {} KiB", max_unpacked_bytes / 1024);
  return std::move(*bytes);
}

}  // namespace quartet
