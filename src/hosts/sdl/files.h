#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.h"

// Errors from here name the cause alone; the caller knows what to call the file.

namespace quartet {

/// Reads at most `most_bytes` + 1 bytes, so that the caller can tell a file that is too large.
Result<std::string> read_file(const std::filesystem::path& path, std::size_t most_bytes);
Result<std::string> read_standard_input(std::size_t most_bytes);

bool standard_error_is_terminal();

/// Writes a temporary file beside `path`, flushes it to the disk, and renames it.
Result<> write_file_atomically(const std::filesystem::path& path, std::string_view bytes);

/// With any that are missing on the way to it.
Result<> make_folder(const std::filesystem::path& folder);
/// Holds the folder against other callers, in any process, until the result is let go. If one of
/// them hangs on to it for seconds, this goes on without.
std::shared_ptr<void> lock_folder(const std::filesystem::path& folder);
/// In no order; none if the folder cannot be read.
std::vector<std::filesystem::directory_entry> entries_in(const std::filesystem::path& folder);

// To and from UTF-8, which is not Windows' own encoding.
std::filesystem::path path_of(std::string_view text);
std::string text_of(const std::filesystem::path& path);

}  // namespace quartet
