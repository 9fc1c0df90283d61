#include "hosts/sdl/local_disk.h"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "hosts/sdl/files.h"
#include "hosts/sdl/os.h"
#include "hosts/sdl/sdl.h"
#include "platform/storage.h"
#include "text/text_file.h"
#include "text/unicode.h"
#include "text/words.h"

namespace quartet {
namespace {

// The downloads folder may have a translated name, as on a Russian or Turkish desktop. The XDG file
// user-dirs.dirs gives the real name.
std::filesystem::path xdg_downloads_folder(const std::filesystem::path& home) {
  constexpr std::string_view key = "XDG_DOWNLOAD_DIR=\"";
  constexpr std::string_view in_home = "$HOME/";
  const std::filesystem::path chosen = path_of(environment("XDG_CONFIG_HOME"));
  const std::string text =
      read_file((chosen.is_absolute() ? chosen : home / ".config") / "user-dirs.dirs",
                max_text_file_bytes)
          .value_or("");
  const auto found = text.find(key);
  if (found == std::string::npos) return home / "Downloads";
  const auto start = found + key.size();
  const std::string value = text.substr(start, text.find('"', start) - start);
  return home / path_of(value.starts_with(in_home) ? value.substr(in_home.size()) : value);
}

std::vector<Disk::Entry> ways_out_of(const std::filesystem::path& folder) {
  if (folder.has_relative_path()) return {{"..", text_of(folder.parent_path()), true}};
  std::vector<Disk::Entry> other_drives;
  for (const std::filesystem::path& drive : os::drives()) {
    if (drive != folder) other_drives.push_back({text_of(drive.root_name()), text_of(drive), true});
  }
  return other_drives;
}

}  // namespace

std::string environment(const char* name) {
  const char* const value = SDL_getenv(name);
  return value == nullptr ? "" : value;
}

std::string LocalDisk::downloads() const {
  const std::filesystem::path home =
      path_of(environment(environment("HOME").empty() ? "USERPROFILE" : "HOME"));
  std::error_code ignored;
  for (const std::filesystem::path& folder : {xdg_downloads_folder(home), home}) {
    if (std::filesystem::is_directory(folder, ignored))
      return text_of(std::filesystem::absolute(folder, ignored));
  }
  return text_of(std::filesystem::current_path(ignored));
}

std::vector<Disk::Entry> LocalDisk::entries_of(const std::string& folder) const {
  const std::filesystem::path path = path_of(folder);
  std::vector<Entry> entries;
  for (const auto& entry : entries_in(path)) {
    std::error_code ignored;
    const std::string name = text_of(entry.path().filename());
    const bool is_folder = entry.is_directory(ignored);
    if (!name.starts_with('.') && (is_folder || entry.is_regular_file(ignored)))
      entries.push_back({name, text_of(entry.path()), is_folder});
  }
  std::ranges::sort(entries, {}, [](const Entry& entry) {
    return std::pair(!entry.is_folder, ascii_lower(entry.name));
  });
  const std::vector<Entry> exits = ways_out_of(path);
  entries.insert(entries.begin(), exits.begin(), exits.end());
  return entries;
}

Result<LazyFiles> LocalDisk::files_under(const std::string& folder) const {
  std::error_code unknown;
  const std::filesystem::path root = std::filesystem::canonical(path_of(folder), unknown);
  const auto found = files_in_tree(root, max_files_at_once + 1);
  if (found.size() > max_files_at_once) return too_many_files(printable(folder));

  LazyFiles files;
  for (const auto& file : found) {
    const std::u8string name =
        file.path().lexically_relative(root.parent_path()).generic_u8string();
    files.push_back({printable(std::string(name.begin(), name.end())), file.file_size(unknown),
                     [path = text_of(file.path())] { return LocalDisk().read(path); }});
  }
  return files;
}

Result<LazyFiles> LocalDisk::files_at(const std::vector<std::string>& paths) const {
  LazyFiles files;
  for (const std::string& path : paths) {
    std::error_code unknown;
    if (!std::filesystem::is_directory(path_of(path), unknown)) {
      files.push_back({printable(text_of(path_of(path).filename())),
                       std::filesystem::file_size(path_of(path), unknown),
                       [path] { return LocalDisk().read(path); }, /*is_named=*/true});
      continue;
    }
    auto found = files_under(path);
    if (!found) return found;
    std::ranges::move(*found, std::back_inserter(files));
  }
  return files;
}

bool LocalDisk::exists(const std::string& path) const {
  std::error_code unknown;
  return std::filesystem::exists(path_of(path), unknown) || unknown;
}

Result<std::string> LocalDisk::read(const std::string& path) const {
  // Opening a pipe could block for ever.
  if (std::error_code unknown; std::filesystem::is_other(path_of(path), unknown))
    return fail(ErrorKind::unreadable, "it is not a regular file");
  return read_file(path_of(path), max_opened_bytes);
}

Result<> LocalDisk::write(const std::string& path, std::string_view bytes) const {
  return write_unless_read_only(path_of(path), bytes);
}

Result<std::string> LocalDisk::download(const std::string& name, std::string_view bytes) const {
  const std::filesystem::path wanted = path_of(downloads()) / path_of(name);
  remove_stale_temporaries(wanted.parent_path(), /*depth=*/0, "quartet-");
  std::filesystem::path path = wanted;
  std::error_code unknown;
  for (int copy = 2; std::filesystem::exists(std::filesystem::symlink_status(path, unknown));
       ++copy) {
    path.replace_filename(path_of(
        fmt::format("{} ({}){}", text_of(wanted.stem()), copy, text_of(wanted.extension()))));
  }
  if (auto written = write_file_atomically(path, bytes); !written)
    return pass_on(written, text_of(path));
  return text_of(path);
}

}  // namespace quartet
