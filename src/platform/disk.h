#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/lazy_file.h"
#include "core/result.h"

namespace quartet {

/// Access to the machine's file system, outside the player's data folder. Paths are UTF-8.
class Disk {
 public:
  struct Entry {
    std::string name;
    std::string path;
    bool is_folder = false;
  };

  virtual ~Disk() = default;

  /// The folder where exported files go, and where the file picker starts.
  virtual std::string downloads() const = 0;
  /// Lists ".." or, in a drive's root, the other drives; then the subfolders; then the files. Each
  /// group is sorted.
  virtual std::vector<Entry> entries_of(const std::string& folder) const = 0;
  /// The files in the folder and in those inside it, named from the folder's own name on.
  virtual Result<LazyFiles> files_under(const std::string& folder) const = 0;
  /// True if the path exists, or if that cannot be found out.
  virtual bool exists(const std::string& path) const = 0;
  /// Reads at most `max_opened_bytes` + 1 bytes, so that the caller can detect a file that is too
  /// large.
  virtual Result<std::string> read(const std::string& path) const = 0;
  /// Atomic: after a failure, the old contents are intact. A read-only file is refused.
  virtual Result<> write(const std::string& path, std::string_view bytes) const = 0;
};

}  // namespace quartet
