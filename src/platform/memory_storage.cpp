#include "platform/memory_storage.h"

#include <stdexcept>

namespace quartet {

Result<std::optional<std::string>> MemoryStorage::read(const std::string& name) {
  const auto found = files.find(name);
  return found == files.end() ? std::nullopt : std::optional(found->second);
}

Result<> MemoryStorage::write(const std::string& name, std::string_view bytes) {
  files[name] = bytes;
  return {};
}

std::vector<std::string> MemoryStorage::list(const std::string& folder, std::string_view ending) {
  // A real folder would give wrong names, which tests on this storage must not miss.
  if (!folder.empty() && !folder.ends_with('/'))
    throw std::invalid_argument("no folder: " + folder);
  std::vector<std::string> names;
  for (auto file = files.lower_bound(folder);
       file != files.end() && file->first.starts_with(folder); ++file) {
    if (file->first.ends_with(ending)) names.push_back(file->first);
  }
  return names;
}

}  // namespace quartet
