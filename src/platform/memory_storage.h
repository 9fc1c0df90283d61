#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/storage.h"

namespace quartet {

class MemoryStorage : public Storage {
 public:
  Result<std::optional<std::string>> read(const std::string& name) override;
  Result<> write(const std::string& name, std::string_view bytes) override;
  void remove(const std::string& name) override { files.erase(name); }
  std::vector<std::string> list(const std::string& folder, std::string_view ending) override;

  std::map<std::string, std::string> files;
};

}  // namespace quartet
