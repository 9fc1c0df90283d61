#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "platform/storage.h"
#include "text/json.h"

namespace quartet {

// This header brings in the whole JSON library. Include it from source files only.

/// One of the player's files: a JSON object that names its format and the format's version.
struct DocumentName {
  std::string file;
  std::string format;
  int version = 1;  ///< The one that we write, and the newest that we read.
  bool has_copy = true;
};

/// The format of a saved run, in an autosave or in a game's own save slot.
inline DocumentName save_name(std::string file) { return {std::move(file), "quartet-save", 3}; }

/// Checks that the text is a document of that format, in a version that we read.
Result<Json> parse_document(std::string_view bytes, const DocumentName& name);
/// `body` with the format and its version, as a file's text.
std::string print_document(Json body, const DocumentName& name);

/// Copies the bytes of a damaged file to FILE.damaged-N.
Result<> keep_aside(Storage& storage, const std::string& file, std::string_view bytes);

/// The name of a file's spare copy, which is written just after the file.
std::string copy_name(const std::string& file);

/// Hands the file's contents to `take`, which checks and keeps them, and returns whether there was
/// a file. A file that is missing or damaged is restored from its copy, if that is intact, and a
/// damaged one is kept aside. An error
/// starts with the file's name.
Result<bool> read_document(Storage& storage, const DocumentName& name,
                           const std::function<Result<>(const Json&)>& take);

/// Writes the members of `body`, and keeps any others that the file has. A file that cannot be
/// read, or that a newer version wrote, is left alone; one that `is_sound` rejects is first copied
/// to FILE.damaged-N.
Result<> write_document(Storage& storage, const DocumentName& name, const Json& body,
                        const std::function<Result<>(const Json&)>& is_sound);

/// A document that holds a `T`.
template <class T>
struct Document {
  DocumentName name;
  Result<T> (*from_json)(const Json&);
  Json (*to_json)(const T&);

  /// Returns nullopt if there is no such file.
  Result<std::optional<T>> load(Storage& storage) const {
    std::optional<T> found;
    const auto take = [&](const Json& json) {
      return from_json(json).map([&](T value) { found = std::move(value); });
    };
    return read_document(storage, name, take).map([&](bool /*exists*/) {
      return std::move(found);
    });
  }

  /// A default `T` if there is no such file.
  Result<T> load_or_default(Storage& storage) const {
    return load(storage).map([](const std::optional<T>& found) { return found.value_or(T{}); });
  }

  Result<> save(Storage& storage, const T& value) const {
    const auto is_sound = [&](const Json& json) { return from_json(json).map([](const T&) {}); };
    return write_document(storage, name, to_json(value), is_sound);
  }

  /// Reads the value, lets `edit` change it, and writes it if it has changed.
  Result<> change(Storage& storage, const auto& edit) const {
    const auto lock = storage.lock();
    // A damaged file is kept aside and replaced. One that just cannot be read may well be intact.
    const auto read = load_or_default(storage);
    if (!read && read.error().kind != ErrorKind::invalid) return pass_on(read);
    const T before = read.value_or(T{});
    T value = before;
    edit(value);
    return value == before ? Result<>() : save(storage, value);
  }
};

/// For a document whose members are just the fields of `T`.
template <HasFields T>
Result<T> fields_from_json(const Json& json) {
  T value;
  return read_json(json, value).map([&] { return value; });
}

}  // namespace quartet
