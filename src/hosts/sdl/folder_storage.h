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

/// Stores the player's files in a folder, which is created on the first write.
class FolderStorage : public Storage {
 public:
  /// Deletes the temporary files that a killed process left in the folder.
  explicit FolderStorage(std::filesystem::path folder);

  Result<std::optional<std::string>> read(const std::string& name) override;
  Result<> write(const std::string& name, std::string_view bytes) override;
  Result<> write_async(const std::string& name, std::string_view bytes) override;
  std::shared_ptr<void> lock() override;
  void remove(const std::string& name) override;
  std::vector<std::string> list(const std::string& folder, std::string_view ending) override;
  Result<std::vector<std::string>> list_tree(const std::string& folder) override;

 private:
  /// Also waits for any background write, so that operations happen in the order of the calls.
  std::filesystem::path path_for(const std::string& name) const;

  std::filesystem::path folder_;
  std::weak_ptr<void> lock_;
  std::future<Result<>> background_write_;
};

}  // namespace quartet
