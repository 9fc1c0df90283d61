#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "platform/disk.h"

namespace quartet {

class LocalDisk : public Disk {
 public:
  std::string downloads() const override;
  std::vector<Entry> entries_of(const std::string& folder) const override;
  Result<LazyFiles> files_under(const std::string& folder) const override;
  /// The files of these paths, with each folder standing for the files under it.
  Result<LazyFiles> files_at(const std::vector<std::string>& paths) const;
  bool exists(const std::string& path) const override;
  Result<std::string> read(const std::string& path) const override;
  Result<> write(const std::string& path, std::string_view bytes) const override;

  /// Writes a file to the downloads folder, and returns its path. If the name is taken, a number is
  /// added to it.
  Result<std::string> download(const std::string& name, std::string_view bytes) const;
};

/// Returns the value of an environment variable, or an empty string if it is not set.
std::string environment(const char* name);

}  // namespace quartet
