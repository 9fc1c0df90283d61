#include "store/document.h"

#include <limits>

namespace quartet {

Result<Json> parse_document(std::string_view bytes, const DocumentName& name) {
  if (bytes.size() > max_stored_bytes) return fail("the file is larger than the limit of 16 MiB");
  auto json = parse_json(bytes);
  if (!json) return json;
  if (member(*json, "format") != name.format) return fail("this is not a {} file", name.format);
  const auto version = read_integer(member(*json, "version"), 1, std::numeric_limits<int>::max());
  if (!version) return pass_on(version, "version");
  if (*version > name.version) {
    return fail(Fault::newer,
                "a newer Quartet wrote it, in version {} of the format; this one reads {}",
                *version, name.version);
  }
  return json;
}

std::string print_document(Json body, const DocumentName& name) {
  body.update(Json{{"format", name.format}, {"version", name.version}});
  return body.dump() + '\n';
}

Result<> keep_aside(Storage& storage, const std::string& file, std::string_view bytes) {
  for (int number = 1;; ++number) {
    const std::string copy = fmt::format("{}.damaged-{}", file, number);
    const auto existing = storage.read(copy);
    if (!existing) return pass_on(existing);
    if (*existing == bytes) return {};
    if (!existing->has_value()) return storage.write(copy, bytes);
  }
}

namespace {

// What a new write may build on: the members of a sound file, or none once a damaged one is safe.
Result<Json> members_to_keep(Storage& storage, const DocumentName& name,
                             const std::function<Result<>(const Json&)>& is_sound) {
  const auto read = storage.read(name.file);
  if (!read) return pass_on(read);
  const std::optional<std::string>& bytes = *read;
  if (!bytes) return Json::object();
  auto json = parse_document(*bytes, name);
  const Result<> sound = json.and_then(is_sound);
  if (sound) return json;
  if (sound.error().fault == Fault::newer) return pass_on(sound);
  return keep_aside(storage, name.file, *bytes).map([] { return Json::object(); });
}

}  // namespace

Result<std::optional<Json>> read_document(Storage& storage, const DocumentName& name) {
  const auto read = storage.read(name.file);
  if (!read) return pass_on(read, name.file);
  const std::optional<std::string>& bytes = *read;
  if (!bytes) return std::optional<Json>();
  auto json = parse_document(*bytes, name);
  if (!json) return pass_on(json, name.file);
  return std::optional<Json>(std::in_place, std::move(*json));
}

Result<> write_document(Storage& storage, const DocumentName& name, const Json& body,
                        const std::function<Result<>(const Json&)>& is_sound) {
  auto json = members_to_keep(storage, name, is_sound);
  if (!json) return pass_on(json, name.file);
  json->update(body);
  const auto written = storage.write(name.file, print_document(std::move(*json), name));
  if (!written) return pass_on(written, name.file);
  return {};
}

}  // namespace quartet
