#include "text/json.h"

#include <algorithm>

#include "text/pasted.h"
#include "text/text_file.h"
#include "text/words.h"

namespace quartet {
namespace {

constexpr int max_json_depth = 16;
// The largest save, of a Supaplex map of 256×256 cells, has a third of this.
constexpr int max_json_items = 1'000'000;

// Calls `visit(offset, depth)` for each byte outside strings, and for each opening quote.
void visit_structure(std::string_view text, const auto& visit) {
  int depth = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char character = text[at];
    if (in_string) {
      if (character == '\\') ++at;
      in_string = character != '"' && character != '\n';
      continue;
    }
    in_string = character == '"';
    if (character == '[' || character == '{') ++depth;
    if (character == ']' || character == '}') --depth;
    visit(at, depth);
  }
}

// The decoded text, with spaces over what pasting added, so that all else stays on its line.
Result<std::string> bare_json_text(std::string_view bytes) {
  return decode_text(bytes).map([](std::string text) {
    // Inside a string a no-break space is data, which a seal may cover.
    visit_structure(text, [&](std::size_t at, int /*depth*/) {
      if (text[at] == '\xC2' && text[at + 1] == '\xA0') text[at] = text[at + 1] = ' ';
    });
    for (std::string_view rest = text; !rest.empty();) {
      const std::string_view line = next_line(rest);
      if (is_fence(line) || has_comment_mark(line) || trim(line).starts_with("//"))
        std::fill_n(text.begin() + (line.data() - text.data()), line.size(), ' ');
    }
    return text;
  });
}

// Copying and printing JSON recurse, and a value takes many times the memory of its text. So both
// are limited before anything is built.
Result<> check_json_limits(std::string_view text) {
  int deepest = 0;
  int items = 0;
  visit_structure(text, [&](std::size_t at, int depth) {
    deepest = std::max(deepest, depth);
    if (text[at] == ',' || text[at] == ':' || text[at] == '[' || text[at] == '{') ++items;
  });
  if (deepest > max_json_depth) return fail("nested deeper than {} levels", max_json_depth);
  if (items > max_json_items) return fail("more than {} names and values", max_json_items);
  return {};
}

// The library's own error spells out each line break and tab that it has just passed, which for a
// file full of them takes half a gigabyte.
std::string on_one_line(std::string text) {
  visit_structure(text, [&](std::size_t at, int /*depth*/) {
    if (text[at] == '\n' || text[at] == '\t') text[at] = ' ';
  });
  return text;
}

Failure json_syntax_error(std::string_view text, std::size_t offset) {
  if (offset >= text.size()) return fail("the file is cut short");
  if (const auto valid = check_utf8(text); !valid) return pass_on(valid);
  const auto [line, column] = place_in(text, offset);
  return fail("not valid JSON at line {}, column {}", line, column);
}

}  // namespace

Result<Json> parse_json(std::string_view bytes) {
  auto text = bare_json_text(bytes);
  if (const auto checked = text.and_then(check_json_limits); !checked) return pass_on(checked);
  try {
    return Json::parse(on_one_line(std::move(*text)));
  } catch (const Json::parse_error& error) {
    return json_syntax_error(bare_json_text(bytes).value_or(""), error.byte - 1);
  } catch (const Json::exception&) {
    return fail("a number is out of range");
  }
}

bool starts_like_json(std::string_view bytes) {
  const std::string text = bare_json_text(bytes.substr(0, max_text_file_bytes)).value_or("");
  const auto start = text.find_first_not_of(" \t\n");
  return start != std::string::npos && text[start] == '{';
}

int line_of_member(std::string_view bytes, std::string_view name) {
  const std::string text = bare_json_text(bytes).value_or("");
  const std::string quoted = fmt::format("\"{}\"", name);
  std::size_t last_string = 0;
  std::size_t found = 0;
  visit_structure(text, [&](std::size_t at, int depth) {
    if (text[at] == '"') last_string = at;
    if (text[at] == ':' && depth == 1 &&
        std::string_view(text).substr(last_string).starts_with(quoted))
      found = last_string;
  });
  return place_in(text, found).first;
}

std::shared_ptr<Json> new_json() { return std::make_shared<Json>(); }
Json& add_member(Json& object, const char* name) { return object[name]; }
void make_list(Json& json) { json = Json::array(); }
Json& add_item(Json& list) { return list.emplace_back(); }
void write_integer(Json& json, std::int64_t value) { json = value; }
void write_scalar(Json& json, bool value) { json = value; }
void write_scalar(Json& json, const std::string& value) { json = value; }

bool is_null(const Json& json) { return json.is_null(); }
const Json& item_at(const Json& list, std::size_t index) { return list[index]; }

std::optional<std::size_t> list_size(const Json& json) {
  return json.is_array() ? std::optional(json.size()) : std::nullopt;
}

const Json& member(const Json& json, std::string_view name) {
  static const Json null;
  const auto found = json.find(std::string(name));
  return found == json.end() ? null : *found;
}

Result<std::int64_t> read_integer(const Json& json, std::int64_t least, std::int64_t most) {
  const bool too_large =
      json.is_number_unsigned() && json.get<std::uint64_t>() > static_cast<std::uint64_t>(most);
  if (json.is_number_integer() && !too_large) {
    const auto number = json.get<std::int64_t>();
    if (number >= least && number <= most) return number;
  }
  return fail("expected a whole number from {} to {}", least, most);
}

Result<> read_scalar(const Json& json, bool& value) {
  if (!json.is_boolean()) return fail("expected true or false");
  json.get_to(value);
  return {};
}

Result<> read_scalar(const Json& json, std::string& value) {
  if (!json.is_string()) return fail("expected text");
  json.get_to(value);
  return {};
}

}  // namespace quartet
