#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/result.h"

namespace quartet {

/// The machine's own files, outside the player's data. Paths are UTF-8.
class Disk {
 public:
  struct Entry {
    std::string name;
    std::string path;
    bool is_folder = false;
  };

  virtual ~Disk() = default;

  /// Where exported files go, and where the search for one to open begins.
  virtual std::string downloads() const = 0;
  /// The way up as "..", if there is one; then the folders and then the files, each sorted.
  virtual std::vector<Entry> entries_of(const std::string& folder) const = 0;
  /// At most one byte more than `max_stored_bytes`.
  virtual Result<std::string> read(const std::string& path) const = 0;
  /// All or nothing.
  virtual Result<> write(const std::string& path, std::string_view bytes) const = 0;
};

}  // namespace quartet
