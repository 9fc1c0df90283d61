#pragma once

#include <nlohmann/json.hpp>
#include <string_view>

#include "text/json_fields.h"

// This header brings in the whole JSON library. Include it from source files only.

namespace quartet {

/// Reads a file's bytes as people save and paste them. Refuses text that is not JSON, or that
/// nests deeper or holds more than any of our formats.
Result<Json> parse_json(std::string_view bytes);

/// Whether the bytes start like a JSON object, valid or not.
bool starts_like_json(std::string_view bytes);

/// The line, from 1, that names a member of the outermost object; 1 if none does.
int line_of_member(std::string_view bytes, std::string_view name);

template <class T>
Json json_of(const T& value) {
  Json json;
  write_json(json, value, all_fields);
  return json;
}

}  // namespace quartet
