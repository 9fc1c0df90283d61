#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.h"

namespace quartet {

inline constexpr std::size_t max_stored_bytes = std::size_t{16} << 20U;

/// The player's data, as whole files with names such as "supaplex/progress.json".
class Storage {
 public:
  virtual ~Storage() = default;

  /// Nothing if there is no such file.
  virtual Result<std::optional<std::string>> read(const std::string& name) = 0;

  /// All or nothing: after a failure or a crash, the old contents are still whole.
  virtual Result<> write(const std::string& name, std::string_view bytes) = 0;

  /// The same, but it need not wait for the disk. A failure is then the next such call's result.
  virtual Result<> write_soon(const std::string& name, std::string_view bytes) {
    return write(name, bytes);
  }

  /// For as long as the result is kept, no other copy of the program gets one. It is for reading a
  /// file, changing it and writing it back.
  virtual std::shared_ptr<void> lock() { return nullptr; }

  /// A file that cannot be removed just stays.
  virtual void remove(const std::string& name) = 0;

  /// The full names of the files in a folder, such as "bricks/replays/", that have that ending.
  /// They are sorted.
  virtual std::vector<std::string> list(const std::string& folder, std::string_view ending) = 0;

  /// Told of each damaged file that has been replaced with its last good copy.
  std::function<void(const Error&)> on_recovery;
};

}  // namespace quartet
