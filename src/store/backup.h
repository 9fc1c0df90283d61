#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "platform/memory_storage.h"
#include "store/job.h"
#include "text/text_file.h"

// A backup is one file that holds all the others.

namespace quartet {

struct Backup {
  std::int64_t date = 0;  ///< Unix time, in seconds.
  MemoryStorage files;
};

/// False for spare copies, damaged files and the editor's notes of paths.
bool is_main_file(std::string_view name);

/// Adds the steps that pack the settings, and all that is in these folders, and then read
/// the backup back. The job fails if any file cannot be read, as the player would take the backup
/// for a whole one. The text is complete once the job has succeeded.
std::shared_ptr<const TextFile> plan_packing(Job& job, Storage& storage,
                                             std::span<const std::string_view> folders,
                                             std::int64_t date);

/// True if the file names the backup format, even if it is damaged.
bool is_backup(const TextFile& file);
/// Adds the steps that unpack the file. The backup is complete once the job has succeeded. An error
/// starts with the file's name.
std::shared_ptr<Backup> plan_unpacking(Job& job, const TextFile& file);

}  // namespace quartet
