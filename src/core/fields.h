#pragma once

#include <limits>
#include <string_view>
#include <type_traits>
#include <vector>

// A struct that is stored or hashed lists its fields once:
//
//   static void fields(auto& self, auto&& field) {
//     field("x", self.x);
//     field("boost", self.boost, Since{2});
//   }
//
// The writer, the reader and the hash all walk that list, so they cannot disagree. A field is an
// integer, a bool, an enum, a string, such a struct, or a vector of any of these. The names, their
// order and the numbers of the enums are part of the file formats.

namespace quartet {

/// The version of the rules that added a field. Earlier versions neither store nor hash the field,
/// so under them it keeps its default value.
struct Since {
  int version = 1;
};

/// Stands for a version that has every field.
inline constexpr int all_fields = std::numeric_limits<int>::max();

struct IgnoreField {
  void operator()(std::string_view /*name*/, const auto& /*value*/, Since /*since*/ = {}) const {}
};

template <class T>
concept HasFields = requires(T& value) { T::fields(value, IgnoreField{}); };

/// Calls `visit(name, field)` for each field that this version of the rules has.
template <HasFields T>
void for_each_field(T& value, int version, const auto& visit) {
  T::fields(value, [&](const char* name, auto& field, Since since = {}) {
    if (since.version <= version) visit(name, field);
  });
}

/// An enum counted from zero, with a `last_value(E)` beside it for the reader to check against.
template <class T>
concept StoredEnum = std::is_enum_v<T> && requires(T value) { last_value(value); };

template <class T>
concept Vector = std::is_same_v<T, std::vector<typename T::value_type>>;

}  // namespace quartet
