#include "store/backup.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <memory>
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

// A larger file is packed in parts, so that each step is short.
constexpr std::size_t most_part_bytes = std::size_t{256} << 10U;

// A file, or a part of one. Its `data` is kept out of the JSON library's way: see `Sections`.
struct PackedPart {
  std::string name;
  std::int64_t size = 0;  // In bytes, unpacked.
  std::string hash;
  bool continues = false;  // True for a file's second and later parts.

  static void fields(auto& self, auto&& field) {
    field("name", self.name);
    field("size", self.size);
    field("hash", self.hash);
    field("continues", self.continues, Since{2});  // Version 2 of the file's format.
  }
};

struct BackupIndex {
  std::int64_t date = 0;
  std::vector<PackedPart> parts;

  static void fields(auto& self, auto&& field) {
    field("date", self.date);
    field("files", self.parts);
  }
};

// Parsing a large backup as JSON would take seconds. Nearly all of it is the list `data`, whose
// strings need no parsing, so that is cut out and only the rest is parsed.
struct Sections {
  explicit Sections(std::string_view text) {
    const auto open = text.find('[', text.find(R"("data")"));
    const auto close = text.find(']', open);
    if (close == std::string_view::npos) {
      rest = text.substr(0, max_stored_bytes);
      return;
    }
    rest = std::string(text.substr(0, open + 1)).append(text.substr(close, max_stored_bytes));
    for (auto start = text.find('"', open); start < close;) {
      const auto end = std::min(text.find('"', start + 1), close);
      data.push_back(text.substr(start + 1, end - start - 1));
      start = text.find('"', end + 1);
    }
  }

  std::string rest;
  std::vector<std::string_view> data;
};

constexpr std::string_view format_member = R"("format":"quartet-backup")";
DocumentName backup_name() { return {"", "quartet-backup", 2}; }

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
  const auto end_of_folder = name.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
  return is_worth_packing(name) && end_of_folder > 0 && name[end_of_folder] == '/' &&
         name == portable_name(name) && name.find("./") == std::string::npos &&
         name.find(" /") == std::string::npos && name.find("//") == std::string::npos;
}

Result<std::vector<std::string>> names_to_pack(Storage& storage,
                                               std::span<const std::string_view> folders) {
  std::vector<std::string> names{settings_file, copy_name(settings_file)};
  for (const std::string_view folder : folders) {
    const auto listed = storage.list_tree(fmt::format("{}/", folder));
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

Failure too_much_for_a_backup() { return fail("a backup holds at most 20,000 files and 128 MiB"); }

Result<> check_size(const BackupIndex& index) {
  std::int64_t total = 0;
  for (const PackedPart& part : index.parts)
    total += std::clamp<std::int64_t>(part.size, 0, most_unpacked_bytes + 1);
  const std::size_t files = std::ranges::count(index.parts, false, &PackedPart::continues);
  if (total > most_unpacked_bytes || files > most_packed_files) return too_much_for_a_backup();
  return {};
}

// Writes a backup's text from left to right: the format, the list `data`, and then the other
// columns.
class Packer {
 public:
  explicit Packer(std::int64_t date)
      : file{"backup", fmt::format(R"({{{},"version":{},"date":{},"files":{{"data":[)",
                                   format_member, backup_name().version, date)} {}

  Result<> add(const std::string& name, std::string_view bytes, bool continues) {
    unpacked_bytes_ += std::ssize(bytes);
    if (unpacked_bytes_ > most_unpacked_bytes) return too_much_for_a_backup();
    file.bytes.append(parts_.empty() ? "\"" : ",\"")
        .append(to_base64(compress(std::string(bytes), Effort::quick)))
        .append("\"");
    parts_.push_back({name, std::ssize(bytes), hash_of_bytes(bytes), continues});
    return {};
  }

  void finish() {
    const std::string columns = json_of(BackupIndex{.parts = parts_})["files"].dump();
    file.bytes.append("],").append(columns, 1).append("}\n");
  }

  TextFile file;

 private:
  std::vector<PackedPart> parts_;
  std::int64_t unpacked_bytes_ = 0;
};

Result<> plan_packing_of(const std::string& name, Job& job, Storage& storage,
                         const std::shared_ptr<Packer>& packer) {
  auto read = storage.read(name);
  if (!read) return pass_on(read, printable(name));
  std::optional<std::string>& found = *read;
  if (!found || is_needless_copy(storage, name, *found)) return {};
  const auto bytes = std::make_shared<const std::string>(std::move(*found));
  for (std::size_t at = 0; at == 0 || at < bytes->size(); at += most_part_bytes) {
    job.add([=] {
      return packer->add(portable_name(name), std::string_view(*bytes).substr(at, most_part_bytes),
                         at > 0);
    });
  }
  return {};
}

Result<std::string> unpack(const PackedPart& part, std::string_view data) {
  if (!is_name_of_stored_file(part.name))
    return fail("{} is not the name of one of Quartet's files", quote(part.name));
  std::optional<std::string> bytes;
  if (part.size == 0) bytes.emplace();  // Version 1 has no valid stream for an empty file.
  if (part.size > 0 && std::cmp_less_equal(part.size, max_stored_bytes))
    bytes = decompress(from_base64(data), static_cast<std::size_t>(part.size));
  if (!bytes || hash_of_bytes(*bytes) != part.hash)
    return fail("{} is damaged in this backup", quote(part.name));
  return std::move(*bytes);
}

class Unpacker {
 public:
  Result<> add(const PackedPart& part, std::string_view data) {
    const auto bytes = unpack(part, data);
    if (!bytes) return pass_on(bytes);
    auto& files = backup.files.files;
    if (!part.continues) {
      last_name_ = part.name;
      // Two names may have become one as they were made portable.
      while (files.contains(last_name_) && last_name_.ends_with(".txt"))
        last_name_.insert(last_name_.rfind('.'), "_");
      files[last_name_].clear();
    }
    if (last_name_.empty() || files[last_name_].size() + bytes->size() > max_stored_bytes)
      return fail("{} is damaged in this backup", quote(part.name));
    files[last_name_] += *bytes;
    return {};
  }

  Backup backup;

 private:
  std::string last_name_;
};

Result<BackupIndex> index_in(const Sections& sections) {
  const auto json = parse_document(sections.rest, backup_name());
  if (!json) return pass_on(json);
  BackupIndex index;
  const auto read = read_json(*json, index, member(*json, "version").get<int>());
  if (!read) return pass_on(read);
  if (index.parts.size() != sections.data.size())
    return pass_on(Result<>(fail("expected columns of one length")), "files");
  return check_size(index).map([&] { return std::move(index); });
}

Result<> plan_parts(Job& job, const std::shared_ptr<const TextFile>& file,
                    const std::shared_ptr<Unpacker>& unpacker) {
  if (!starts_like_json(file->bytes)) return fail("{}: this is not a backup", file->name);
  if (file->bytes.size() > max_opened_bytes)
    return pass_on(Result<>(too_much_for_a_backup()), file->name);
  const Sections sections(file->bytes);
  auto index = index_in(sections);
  if (!index) return pass_on(index, file->name);
  unpacker->backup.date = std::clamp<std::int64_t>(index->date, 0, last_date);
  for (std::size_t at = 0; at < index->parts.size(); ++at) {
    job.add([=, part = std::move(index->parts[at]), data = sections.data[at]] {
      const Result<> added = unpacker->add(part, data);
      return added ? added : pass_on(added, file->name);
    });
  }
  return {};
}

}  // namespace

bool is_main_file(std::string_view name) {
  return std::ranges::any_of(std::array{".json", ".txt", ".pack", ".name"},
                             [&](const char* ending) { return name.ends_with(ending); });
}

std::shared_ptr<const TextFile> plan_packing(Job& job, Storage& storage,
                                             std::span<const std::string_view> folders,
                                             std::int64_t date) {
  const auto packer = std::make_shared<Packer>(date);
  std::shared_ptr<const TextFile> file(packer, &packer->file);
  const auto names = names_to_pack(storage, folders);
  if (!names) {
    job.stop(pass_on(names));
    return file;
  }
  for (const std::string& name : *names)
    job.add([=, &job, &storage] { return plan_packing_of(name, job, storage, packer); });
  job.add([=, &job] {
    packer->finish();
    return plan_parts(job, file, std::make_shared<Unpacker>());
  });
  return file;
}

bool is_backup(const TextFile& file) {
  if (!starts_like_json(file.bytes)) return false;
  if (std::string_view(file.bytes).substr(1).starts_with(format_member))
    return true;  // Even if cut short.
  const auto json = parse_json(Sections(file.bytes).rest);
  return json && member(*json, "format") == backup_name().format;
}

std::shared_ptr<Backup> plan_unpacking(Job& job, const TextFile& file) {
  // An editor may have saved it as UTF-16, in which `Sections` cannot search.
  const bool is_utf8 = file.bytes.find(R"("data")") != std::string::npos;
  const auto text = std::make_shared<const TextFile>(
      TextFile{file.name, is_utf8 ? file.bytes : decode_text(file.bytes).value_or("")});
  const auto unpacker = std::make_shared<Unpacker>();
  job.add([=, &job] { return plan_parts(job, text, unpacker); });
  return {unpacker, &unpacker->backup};
}

}  // namespace quartet
