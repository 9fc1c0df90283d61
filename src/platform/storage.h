#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/result.h"

namespace quartet {

/// The player's data, as whole files with names such as "supaplex/progress.json".
class Storage {
 public:
  virtual ~Storage() = default;

  /// Nothing if there is no such file.
  virtual Result<std::optional<std::string>> read(const std::string& name) = 0;

  /// All or nothing: after a failure or a crash, the old contents are still whole.
  virtual Result<> write(const std::string& name, std::string_view bytes) = 0;
};

}  // namespace quartet
