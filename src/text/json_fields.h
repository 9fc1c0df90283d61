#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "core/fields.h"
#include "core/result.h"

// Turns anything that core/fields.h allows into JSON and back. A vector of structs is stored by
// columns, {"x": [1, 2], "y": [3, 4]}, so that a large map does not repeat its keys for each cell.
//
// The JSON library takes seconds to compile, so these templates reach it only through the plain
// functions declared first. A source file that needs the library itself includes text/json.h.

namespace quartet {

using Json = nlohmann::json;
using SharedJson = std::shared_ptr<const Json>;

std::shared_ptr<Json> new_json();
Json& add_member(Json& object, const char* name);
void make_list(Json& json);
Json& add_item(Json& list);
void write_integer(Json& json, std::int64_t value);
void write_scalar(Json& json, bool value);
void write_scalar(Json& json, const std::string& value);

/// The member of that name, or null if `json` has none or is no object.
const Json& member(const Json& json, std::string_view name);
bool is_null(const Json& json);
/// Returns nullopt if `json` is not a list.
std::optional<std::size_t> list_size(const Json& json);
const Json& item_at(const Json& list, std::size_t index);
Result<std::int64_t> read_integer(const Json& json, std::int64_t least, std::int64_t most);
Result<> read_scalar(const Json& json, bool& value);
Result<> read_scalar(const Json& json, std::string& value);

template <class T>
concept Table = Vector<T> && HasFields<typename T::value_type>;

/// Writes the fields that this version of the rules has.
template <class T>
void write_json(Json& json, const T& value, int version) {
  if constexpr (HasFields<T>) {
    for_each_field(value, version, [&](const char* name, const auto& field) {
      write_json(add_member(json, name), field, version);
    });
  } else if constexpr (Table<T>) {
    const typename T::value_type blank{};
    for_each_field(blank, version,
                   [&](const char* name, const auto&) { make_list(add_member(json, name)); });
    for (const auto& row : value) {
      for_each_field(row, version, [&](const char* name, const auto& field) {
        write_json(add_item(add_member(json, name)), field, version);
      });
    }
  } else if constexpr (Vector<T>) {
    make_list(json);
    for (const auto& item : value) write_json(add_item(json), item, version);
  } else if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, std::string>) {
    write_scalar(json, value);
  } else {
    write_integer(json, static_cast<std::int64_t>(value));
  }
}

template <class T>
SharedJson shared_json(const T& value, int version) {
  const std::shared_ptr<Json> json = new_json();
  write_json(*json, value, version);
  return json;
}

/// Fills `value`, checking every type and range. An error names the field.
template <class T>
Result<> read_json(const Json& json, T& value, int version = all_fields);

/// Fills each field of `value` from the JSON that `find(name)` gives.
template <HasFields T>
Result<> read_fields(T& value, int version, const auto& find) {
  Result<> result;
  for_each_field(value, version, [&](const char* name, auto& field) {
    if (!result) return;
    if (auto read = read_json(find(name), field, version); !read) result = pass_on(read, name);
  });
  return result;
}

/// Fills the fields that `json` has, and leaves the others as they are.
template <HasFields T>
Result<> read_given_fields(const Json& json, T& value, int version) {
  Result<> result;
  for_each_field(value, version, [&](const char* name, auto& field) {
    if (!result || is_null(member(json, name))) return;
    if (auto read = read_json(member(json, name), field, version); !read)
      result = pass_on(read, name);
  });
  return result;
}

template <Table T>
Result<> read_table(const Json& columns, T& rows, int version) {
  const typename T::value_type blank{};
  std::optional<std::size_t> length;
  bool is_even = true;
  for_each_field(blank, version, [&](const char* name, const auto&) {
    const auto size = list_size(member(columns, name));
    is_even = is_even && size && size == length.value_or(*size);
    length = size;
  });
  if (!is_even) return fail("expected columns of one length");

  rows.assign(length.value_or(0), blank);
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const auto cell = [&](const char* name) -> const Json& {
      return item_at(member(columns, name), index);
    };
    if (auto read = read_fields(rows[index], version, cell); !read) return read;
  }
  return {};
}

template <Vector T>
Result<> read_list(const Json& json, T& items, int version) {
  const auto size = list_size(json);
  if (!size) return fail("expected a list");
  items.clear();
  for (std::size_t index = 0; index < *size; ++index) {
    if (auto read = read_json(item_at(json, index), items.emplace_back(), version); !read)
      return read;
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
Result<> read_json(const Json& json, T& value, int version) {
  if (is_null(json)) return fail("missing");
  if constexpr (HasFields<T>) {
    return read_fields(value, version,
                       [&](const char* name) -> const Json& { return member(json, name); });
  } else if constexpr (Table<T>) {
    return read_table(json, value, version);
  } else if constexpr (Vector<T>) {
    return read_list(json, value, version);
  } else {
    return read_scalar(json, value);
  }
}

}  // namespace quartet
