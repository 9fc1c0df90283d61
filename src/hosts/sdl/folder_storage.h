#pragma once

#include <chrono>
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
  Lock lock() override;
  std::optional<Lock> try_lock() override { return lock_within({}); }
  void remove(const std::string& name) override;
  std::vector<std::string> list(const std::string& folder, std::string_view ending) override;
  Result<std::vector<std::string>> list_tree(const std::string& folder) override;

 private:
  /// The path of a stored file. Waits for any background write first, so that operations happen in
  /// the order of the calls.
  std::filesystem::path path_for(const std::string& name) const;
  std::optional<Lock> lock_within(std::chrono::milliseconds patience);

  std::filesystem::path folder_;
  std::weak_ptr<void> lock_;
  // Held by a caller whose lock failed. While it is held, no file is changed.
  std::weak_ptr<void> failed_lock_;
  bool has_timed_out_ = false;  // On the last attempt to lock.
  std::future<Result<>> background_write_;
};

}  // namespace quartet
