#pragma once

#include <cstdint>
#include <limits>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "core/fields.h"
#include "core/result.h"

// Turns anything that core/fields.h allows into JSON and back. A vector of structs is stored by
// columns, {"x": [1, 2], "y": [3, 4]}, so that a large map does not repeat its keys for each cell.

namespace quartet {

using Json = nlohmann::json;

/// Refuses text that is not JSON, or nests deeper than any of our formats.
Result<Json> parse_json(std::string_view text);

/// The member of that name, or null if `json` has none or is no object.
const Json& member(const Json& json, std::string_view name);

Result<std::int64_t> read_integer(const Json& json, std::int64_t least, std::int64_t most);

template <class T>
concept Table = Vector<T> && HasFields<typename T::value_type>;

template <class T>
Json write_json(const T& value) {
  if constexpr (HasFields<T>) {
    Json object = Json::object();
    T::fields(value,
              [&](const char* name, const auto& field) { object[name] = write_json(field); });
    return object;
  } else if constexpr (Table<T>) {
    using Row = typename T::value_type;
    Json columns = Json::object();
    const Row blank{};
    Row::fields(blank, [&](const char* name, const auto&) { columns[name] = Json::array(); });
    for (const Row& row : value) {
      Row::fields(row, [&](const char* name, const auto& field) {
        columns[name].push_back(write_json(field));
      });
    }
    return columns;
  } else if constexpr (Vector<T>) {
    Json items = Json::array();
    for (const auto& item : value) items.push_back(write_json(item));
    return items;
  } else {
    return value;
  }
}

/// Fills `value`, checking every type and range. An error names the field.
template <class T>
Result<> read_json(const Json& json, T& value);

/// Fills each field of `value` from the JSON that `find(name)` gives.
template <HasFields T>
Result<> read_fields(T& value, const auto& find) {
  Result<> result;
  T::fields(value, [&](const char* name, auto& field) {
    if (!result) return;
    if (auto read = read_json(find(name), field); !read) result = pass_on(read, name);
  });
  return result;
}

template <Table T>
Result<> read_table(const Json& columns, T& rows) {
  using Row = typename T::value_type;
  std::vector<std::size_t> lengths;
  const Row blank{};
  bool whole = true;
  Row::fields(blank, [&](const char* name, const auto&) {
    lengths.push_back(member(columns, name).size());
    whole = whole && member(columns, name).is_array() && lengths.back() == lengths.front();
  });
  if (!whole) return fail("expected columns of one length");

  rows.assign(lengths.front(), blank);
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const auto cell = [&](const char* name) -> const Json& { return member(columns, name)[index]; };
    if (auto read = read_fields(rows[index], cell); !read) return read;
  }
  return {};
}

template <Vector T>
Result<> read_list(const Json& json, T& items) {
  if (!json.is_array()) return fail("expected a list");
  items.clear();
  for (const Json& item : json) {
    if (auto read = read_json(item, items.emplace_back()); !read) return read;
  }
  return {};
}

template <class T>
Result<> read_scalar(const Json& json, T& value) {
  const auto store = [&](std::int64_t number) { value = static_cast<T>(number); };
  if constexpr (StoredEnum<T>) {
    return read_integer(json, 0, static_cast<std::int64_t>(last_value(T{}))).map(store);
  } else {
    using Limits = std::numeric_limits<T>;
    return read_integer(json, Limits::min(), std::int64_t{Limits::max()}).map(store);
  }
}

template <class T>
Result<> read_json(const Json& json, T& value) {
  if (json.is_null()) return fail("missing");
  if constexpr (HasFields<T>) {
    return read_fields(value, [&](const char* name) -> const Json& { return member(json, name); });
  } else if constexpr (Table<T>) {
    return read_table(json, value);
  } else if constexpr (Vector<T>) {
    return read_list(json, value);
  } else if constexpr (std::is_same_v<T, std::string>) {
    if (!json.is_string()) return fail("expected text");
    json.get_to(value);
    return {};
  } else if constexpr (std::is_same_v<T, bool>) {
    if (!json.is_boolean()) return fail("expected true or false");
    json.get_to(value);
    return {};
  } else {
    return read_scalar(json, value);
  }
}

}  // namespace quartet
