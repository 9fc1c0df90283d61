#include "text/json.h"

namespace quartet {
namespace {

constexpr int max_json_depth = 16;

// Copying and printing JSON recurse, so depth is limited before anything is built.
bool nests_too_deeply(std::string_view text) {
  int depth = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size() && depth <= max_json_depth; ++at) {
    const char character = text[at];
    if (character == '\\') ++at;
    if (character == '"') in_string = !in_string;
    if (in_string) continue;
    if (character == '[' || character == '{') ++depth;
    if (character == ']' || character == '}') --depth;
  }
  return depth > max_json_depth;
}

}  // namespace

Result<Json> parse_json(std::string_view text) {
  if (nests_too_deeply(text)) return fail("nested deeper than {} levels", max_json_depth);
  try {
    return Json::parse(text);
  } catch (const Json::parse_error& error) {
    if (error.byte > text.size()) return fail("the file is cut short");
    return fail("not valid JSON at byte {}", error.byte);
  } catch (const Json::exception&) {
    return fail("a number is out of range");
  }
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
