#include "store/backup.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>
#include <vector>

#include "core/hash.h"
#include "core/ticks.h"
#include "store/document.h"
#include "store/settings.h"
#include "text/base64.h"
#include "text/compression.h"
#include "text/unicode.h"

namespace quartet {
namespace {

constexpr std::int64_t most_unpacked_bytes = std::int64_t{128} << 20U;
constexpr std::size_t most_packed_files = 20'000;

struct PackedFile {
  std::string name;
  std::int64_t size = 0;  // In bytes, unpacked.
  std::string hash;
  std::string data;

  static void fields(auto& self, auto&& field) {
    field("name", self.name);
    field("size", self.size);
    field("hash", self.hash);
    field("data", self.data);
  }
};

struct PackedBackup {
  std::int64_t date = 0;
  std::vector<PackedFile> files;

  static void fields(auto& self, auto&& field) {
    field("date", self.date);
    field("files", self.files);
  }
};

DocumentName backup_name() { return {"", "quartet-backup"}; }

bool is_spare_copy(std::string_view name) { return name.ends_with(copy_name(".json")); }
bool is_worth_packing(std::string_view name) { return is_main_file(name) || is_spare_copy(name); }

// A level that was put in the folder by hand may have a name that another system refuses.
std::string portable_name(const std::string& name) {
  std::string portable = printable(name);
  const auto is_refused = [](char letter) {
    return std::string_view("\\:*?\"<>|").find(letter) != std::string_view::npos;
  };
  std::ranges::replace_if(portable, is_refused, '_');
  return portable;
}

// A backup may come from anyone, and must not reach outside the data folder.
bool is_name_of_stored_file(const std::string& name) {
  if (name == settings_file || name == copy_name(settings_file)) return true;
  const auto end_of_game = name.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
  return is_worth_packing(name) && end_of_game > 0 && name[end_of_game] == '/' &&
         name == portable_name(name) && name.find("./") == std::string::npos &&
         name.find(" /") == std::string::npos && name.find("//") == std::string::npos;
}

Result<std::vector<std::string>> names_to_pack(Storage& storage,
                                               std::span<const std::string_view> games) {
  std::vector<std::string> names{settings_file, copy_name(settings_file)};
  for (const std::string_view game : games) {
    const auto listed = storage.list_tree(fmt::format("{}/", game));
    if (!listed) return listed;
    std::ranges::copy(*listed, std::back_inserter(names));
  }
  std::erase_if(
      names, [](const std::string& name) { return !is_name_of_stored_file(portable_name(name)); });
  std::ranges::sort(names);
  return names;
}

// A spare copy is needed only where it differs from its file, which may then be damaged.
bool is_needless_copy(Storage& storage, const std::string& name, const std::string& bytes) {
  return is_spare_copy(name) &&
         storage.read(name.substr(0, name.rfind('.'))).value_or(std::nullopt) == bytes;
}

Result<> check_size(const PackedBackup& packed) {
  std::int64_t total = 0;
  for (const PackedFile& file : packed.files)
    total += std::clamp<std::int64_t>(file.size, 0, most_unpacked_bytes + 1);
  if (total <= most_unpacked_bytes && packed.files.size() <= most_packed_files) return {};
  return fail("a backup holds at most 20,000 files and 128 MiB");
}

Result<std::string> unpack(const PackedFile& file) {
  if (!is_name_of_stored_file(file.name))
    return fail("{} is not the name of one of Quartet's files", quote(file.name));
  std::optional<std::string> bytes;
  if (file.size >= 0 && std::cmp_less_equal(file.size, max_stored_bytes) &&
      file.data.find_first_not_of(base64_digits) == std::string::npos)
    bytes = decompress(from_base64(file.data), static_cast<std::size_t>(file.size));
  if (!bytes || hash_of_bytes(*bytes) != file.hash)
    return fail("{} is damaged in this backup", quote(file.name));
  return std::move(*bytes);
}

Result<Backup> unpack_all(const PackedBackup& packed) {
  if (auto fits = check_size(packed); !fits) return pass_on(fits);
  Backup backup{std::clamp<std::int64_t>(packed.date, 0, last_date)};
  for (const PackedFile& file : packed.files) {
    auto bytes = unpack(file);
    if (!bytes) return pass_on(bytes);
    std::string name = file.name;
    // Two names may have become one as they were made portable.
    while (backup.files.files.contains(name) && name.ends_with(".txt"))
      name.insert(name.rfind('.'), "_");
    backup.files.files[name] = std::move(*bytes);
  }
  return backup;
}

}  // namespace

bool is_main_file(std::string_view name) {
  return std::ranges::any_of(std::array{".json", ".txt", ".pack", ".name"},
                             [&](const char* ending) { return name.ends_with(ending); });
}

Result<std::string> print_backup(Storage& storage, std::span<const std::string_view> games,
                                 std::int64_t date) {
  const auto lock = storage.lock();
  PackedBackup packed{date};
  const auto names = names_to_pack(storage, games);
  if (!names) return pass_on(names);
  for (const std::string& name : *names) {
    const auto read = storage.read(name);
    if (!read) return pass_on(read, printable(name));
    const std::optional<std::string>& bytes = *read;
    if (bytes && !is_needless_copy(storage, name, *bytes))
      packed.files.push_back({portable_name(name), std::ssize(*bytes), hash_of_bytes(*bytes),
                              to_base64(compress(*bytes))});
  }
  if (auto fits = check_size(packed); !fits) return pass_on(fits);
  std::string text = print_document(json_of(packed), backup_name());
  if (text.size() > max_stored_bytes)
    return fail("the file would be larger than the limit of 16 MiB");
  return text;
}

bool is_backup(const TextFile& file) {
  if (!starts_like_json(file.bytes)) return false;
  const auto json = parse_json(file.bytes);
  return json && member(*json, "format") == backup_name().format;
}

Result<Backup> parse_backup(const TextFile& file) {
  if (!starts_like_json(file.bytes)) return fail("{}: this is not a backup", file.name);
  auto backup = parse_document(file.bytes, backup_name())
                    .and_then(fields_from_json<PackedBackup>)
                    .and_then(unpack_all);
  if (!backup) return pass_on(backup, file.name);
  return backup;
}

}  // namespace quartet
