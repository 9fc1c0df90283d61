#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "platform/memory_storage.h"
#include "text/text_file.h"

// A backup is one file that holds all the others.

namespace quartet {

struct Backup {
  std::int64_t date = 0;  ///< Unix time, in seconds.
  MemoryStorage files;
};

/// False for spare copies, damaged files and the editor's notes of paths.
bool is_main_file(std::string_view name);

/// Packs the settings, and all that is in these games' folders. It fails if any file cannot be
/// read, as the player would take the backup for a whole one.
Result<std::string> print_backup(Storage& storage, std::span<const std::string_view> games,
                                 std::int64_t date);

/// Whether the file says that it is a backup. It may still be damaged.
bool is_backup(const TextFile& file);
/// An error starts with the file's name.
Result<Backup> parse_backup(const TextFile& file);

}  // namespace quartet
