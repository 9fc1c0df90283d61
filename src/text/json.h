#pragma once

#include <nlohmann/json.hpp>
#include <string_view>

#include "text/json_fields.h"

// This header brings in the whole JSON library. Include it from source files only.

namespace quartet {

/// Refuses text that is not JSON, or nests deeper than any of our formats.
Result<Json> parse_json(std::string_view text);

template <class T>
Json json_of(const T& value) {
  Json json;
  write_json(json, value, all_fields);
  return json;
}

}  // namespace quartet
