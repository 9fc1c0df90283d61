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
  Result<std::string> read(const std::string& path) const override;
  Result<> write(const std::string& path, std::string_view bytes) const override;

  /// Writes a file among the downloads, beside any other of that name. Returns its path.
  Result<std::string> download(const std::string& name, std::string_view bytes) const;
};

/// The value of an environment variable; empty if there is none.
std::string environment(const char* name);

}  // namespace quartet
