#include "hosts/sdl/files.h"

#include <array>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <memory>
#include <random>
#include <system_error>
#include <thread>

#include "hosts/sdl/os.h"

namespace quartet {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() { return {errno, std::generic_category()}; }

Failure cannot_read(std::error_code cause) {
  return fail(ErrorKind::unreadable, "cannot be read: {}", cause.message());
}

Failure cannot_write(std::error_code cause) {
  return fail(ErrorKind::unwritable, "cannot be written: {}", cause.message());
}

Result<std::string> read_stream(std::FILE* stream, std::size_t most_bytes,
                                std::size_t expected_bytes = 0) {
  std::string bytes;
  bytes.reserve(expected_bytes);
  std::array<char, 16384> block{};
  while (bytes.size() <= most_bytes && std::feof(stream) == 0) {
    bytes.append(block.data(), std::fread(block.data(), 1, block.size(), stream));
    if (std::ferror(stream) != 0) return cannot_read(last_error());
  }
  bytes.resize(std::min(bytes.size(), most_bytes + 1));
  return bytes;
}

// Unlike `fs::canonical`, this also follows a link to a file that does not exist yet.
Result<fs::path> follow_links(fs::path path) {
  constexpr int most_links = 40;
  std::error_code error;
  for (int links = 0; fs::is_symlink(path, error); ++links) {
    if (links == most_links)
      return cannot_write(std::make_error_code(std::errc::too_many_symbolic_link_levels));
    path = path.parent_path() / fs::read_symlink(path, error);
    if (error) return cannot_write(error);
  }
  return path;
}

// The name is random, so that two instances of the program never write the same temporary file.
fs::path temporary_beside(fs::path path) {
  // Most file systems allow a name 255 bytes, and the ending has to fit too.
  constexpr std::size_t longest_kept_name = 100;
  if (path.filename().native().size() > longest_kept_name) path.replace_filename("quartet");
  return path += fmt::format(".{:08x}.tmp", std::random_device()());
}

// Whether the name ends as those from `temporary_beside` do.
bool is_temporary(const fs::path& path) {
  if (path.extension() != ".tmp") return false;
  const std::string number = text_of(path.stem().extension());
  return number.size() == 9 && number.find_first_not_of("0123456789abcdef", 1) == std::string::npos;
}

std::error_code write_and_flush(const fs::path& path, std::string_view bytes,
                                const fs::path& replaced) {
  const os::File file = os::open_to_replace(path, replaced);
  const bool written = file &&
                       std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                       std::fflush(file.get()) == 0 && os::flush_to_disk(file.get());
  return written ? std::error_code() : last_error();
}

}  // namespace

Result<std::string> read_file(const fs::path& path, std::size_t most_bytes) {
  if (std::error_code unknown; fs::is_directory(path, unknown))
    return fail(ErrorKind::unreadable, "it is a folder, not a file");
  const os::File file = os::open_to_read(path);
  if (!file) return cannot_read(last_error());
  std::error_code unknown;
  const std::uintmax_t size = fs::file_size(path, unknown);
  return read_stream(file.get(), most_bytes,
                     unknown ? 0 : std::min<std::uintmax_t>(size, most_bytes));
}

Result<std::string> read_standard_input(std::size_t most_bytes) {
  return read_stream(stdin, most_bytes);
}

Result<> write_file_atomically(const fs::path& path, std::string_view bytes) {
  // The rename would replace a device or a pipe with a regular file.
  if (std::error_code unknown; fs::is_other(path, unknown)) {
    return fail(ErrorKind::unwritable, "cannot be written: it is not a regular file");
  }
  const auto target = follow_links(path);
  if (!target) return pass_on(target);
  const fs::path temporary = temporary_beside(*target);

  std::error_code error = write_and_flush(temporary, bytes, *target);
  if (!error) error = os::replace_file(temporary, *target);
  if (!error) return {};
  std::error_code ignored;
  fs::remove(temporary, ignored);
  return cannot_write(error);
}

// A rename needs only the right to change the folder, so the file's own has to be looked at.
Result<> write_unless_read_only(const fs::path& path, std::string_view bytes) {
  std::error_code missing;
  const fs::perms allowed = fs::status(path, missing).permissions();
  if (!missing && (allowed & fs::perms::owner_write) == fs::perms::none)
    return cannot_write(std::make_error_code(std::errc::permission_denied));
  return write_file_atomically(path, bytes);
}

bool is_same_file(const fs::path& one, const fs::path& other) {
  std::error_code error;
  const auto full_name = [&](const fs::path& path) {
    return fs::weakly_canonical(fs::absolute(follow_links(path).value_or(path), error), error);
  };
  return fs::equivalent(one, other, error) || (full_name(one) == full_name(other) && !error);
}

Result<> make_folder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  return error ? cannot_write(error) : Result<>();
}

std::optional<std::shared_ptr<void>> lock_folder(const fs::path& folder,
                                                 std::chrono::milliseconds patience) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  os::File lock = os::open_lock_of(folder);
  while (lock && !os::try_to_lock(lock.get())) {
    if (std::chrono::steady_clock::now() >= deadline) return std::nullopt;
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  return lock;
}

// Recent temporary files stay, as another instance of the program may still be writing them.
void remove_stale_temporaries(const fs::path& folder, int depth, std::string_view prefix) {
  const auto stale_before = fs::file_time_type::clock::now() - std::chrono::hours(1);
  for (const auto& entry : entries_in(folder)) {
    std::error_code error;
    if (depth > 0 && entry.is_directory(error))
      remove_stale_temporaries(entry.path(), depth - 1, prefix);
    if (is_temporary(entry.path()) && text_of(entry.path().filename()).starts_with(prefix) &&
        entry.last_write_time(error) < stale_before)
      fs::remove(entry.path(), error);
  }
}

std::vector<fs::directory_entry> entries_in(const fs::path& folder) {
  std::vector<fs::directory_entry> entries;
  std::error_code error;
  for (fs::directory_iterator next(folder, error); !error && next != fs::directory_iterator();
       next.increment(error))
    entries.push_back(*next);
  return entries;
}

std::vector<fs::directory_entry> files_in_tree(const fs::path& folder, std::size_t most) {
  std::vector<fs::directory_entry> files;
  auto entries = entries_in(folder);
  std::ranges::sort(entries);
  for (const auto& entry : entries) {
    std::error_code unknown;
    if (files.size() == most) break;
    if (entry.is_regular_file(unknown)) files.push_back(entry);
    if (entry.is_directory(unknown) && !entry.is_symlink(unknown))
      std::ranges::move(files_in_tree(entry, most - files.size()), std::back_inserter(files));
  }
  return files;
}

fs::path path_of(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::string text_of(const fs::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

}  // namespace quartet
