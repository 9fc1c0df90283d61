#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include "platform/storage.h"

// Errors from here name the cause alone; the caller knows what to call the file.

namespace quartet {

/// Reads at most `most_bytes` + 1 bytes, so that the caller can tell a file that is too large.
Result<std::string> read_file(const std::filesystem::path& path, std::size_t most_bytes);
Result<std::string> read_standard_input(std::size_t most_bytes);

/// Writes a temporary file beside `path`, flushes it to the disk, and renames it.
Result<> write_file_atomically(const std::filesystem::path& path, std::string_view bytes);

/// The player's files in a folder, which is made on the first write.
class FolderStorage : public Storage {
 public:
  explicit FolderStorage(std::filesystem::path folder) : folder_(std::move(folder)) {}

  Result<std::optional<std::string>> read(const std::string& name) override;
  Result<> write(const std::string& name, std::string_view bytes) override;

 private:
  std::filesystem::path folder_;
};

}  // namespace quartet
