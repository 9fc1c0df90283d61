#pragma once

#include <filesystem>
#include <future>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "platform/storage.h"

namespace quartet {

/// The player's files in a folder, which is made on the first write.
class FolderStorage : public Storage {
 public:
  /// Sweeps up the temporary files that kills have left in it.
  explicit FolderStorage(std::filesystem::path folder);

  Result<std::optional<std::string>> read(const std::string& name) override;
  Result<> write(const std::string& name, std::string_view bytes) override;
  Result<> write_soon(const std::string& name, std::string_view bytes) override;
  std::shared_ptr<void> lock() override;
  void remove(const std::string& name) override;
  std::vector<std::string> list(const std::string& folder, std::string_view ending) override;

 private:
  /// Also waits for a write that is under way, so that all happens in the order it was asked.
  std::filesystem::path path_for(const std::string& name) const;

  std::filesystem::path folder_;
  std::future<Result<>> background_write_;
};

}  // namespace quartet
