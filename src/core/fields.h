#pragma once

#include <string_view>
#include <type_traits>
#include <vector>

// A struct that is stored or hashed lists its fields once:
//
//   static void fields(auto& self, auto&& field) {
//     field("x", self.x);
//     field("y", self.y);
//   }
//
// The writer, the reader and the hash all walk that list, so they cannot disagree. A field is an
// integer, a bool, an enum, a string, such a struct, or a vector of any of these. The names, their
// order and the numbers of the enums are part of the file formats.

namespace quartet {

struct IgnoreField {
  void operator()(std::string_view /*name*/, const auto& /*value*/) const {}
};

template <class T>
concept HasFields = requires(T& value) { T::fields(value, IgnoreField{}); };

/// An enum counted from zero, with a `last_value(E)` beside it for the reader to check against.
template <class T>
concept StoredEnum = std::is_enum_v<T> && requires(T value) { last_value(value); };

template <class T>
concept Vector = std::is_same_v<T, std::vector<typename T::value_type>>;

}  // namespace quartet
