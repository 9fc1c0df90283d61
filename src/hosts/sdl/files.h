#pragma once

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.h"

// These functions' error messages give only the cause. The caller adds the file's name.

namespace quartet {

/// Reads at most `most_bytes` + 1 bytes, so that the caller can detect a file that is too large.
Result<std::string> read_file(const std::filesystem::path& path, std::size_t most_bytes);
Result<std::string> read_standard_input(std::size_t most_bytes);

/// Writes a temporary file beside `path`, flushes it to the disk, and renames it. A file that is
/// replaced keeps its permissions. If `path` is a symbolic link, its target is written.
Result<> write_file_atomically(const std::filesystem::path& path, std::string_view bytes);
/// Writes atomically, but refuses a read-only file. For files outside the data folder, which their
/// owner may have protected.
Result<> write_unless_read_only(const std::filesystem::path& path, std::string_view bytes);

/// Whether both names lead to one file, which need not exist yet.
bool is_same_file(const std::filesystem::path& one, const std::filesystem::path& other);

/// Creates the folder, and any missing parent folders.
Result<> make_folder(const std::filesystem::path& folder);
/// Locks the folder against other callers, in any process, until the returned handle is destroyed.
/// Returns nullopt if the lock is not free within `patience`.
std::optional<std::shared_ptr<void>> lock_folder(const std::filesystem::path& folder,
                                                 std::chrono::milliseconds patience);
/// Deletes the temporary files that a killed process left in the folder, and in its subfolders down
/// to `depth`. Only files whose names start with `prefix` are touched.
void remove_stale_temporaries(const std::filesystem::path& folder, int depth,
                              std::string_view prefix = "");
/// The entries are unsorted. Returns an empty list if the folder cannot be read.
std::vector<std::filesystem::directory_entry> entries_in(const std::filesystem::path& folder);

/// Up to `most` regular files in the folder and in those inside it, in the order of their paths.
/// Links to folders are not followed, as they can form a loop.
std::vector<std::filesystem::directory_entry> files_in_tree(const std::filesystem::path& folder,
                                                            std::size_t most);

// Convert paths from and to UTF-8. Always use these: on Windows, a path that is made straight from
// a string garbles every letter outside ASCII.
std::filesystem::path path_of(std::string_view text);
std::string text_of(const std::filesystem::path& path);

}  // namespace quartet
