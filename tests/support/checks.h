#pragma once

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>
#include <string>

#include "core/random.h"
#include "core/result.h"

namespace quartet {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

template <class T>
std::string error_of(const Result<T>& result) {
  return result ? "no error" : result.error().message;
}

/// Checks a property, written with RC_ASSERT, with many random seeds. A failure prints the seed.
template <class Property>
void for_any_seed(Property property) {
  EXPECT_TRUE(rc::check([&] {
    Random random(*rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())));
    property(random);
  }));
}

inline std::string contents_of(const std::string& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

/// The contents of a file below tests/fixtures.
inline std::string fixture(const std::string& name) {
  return contents_of(QUARTET_FIXTURES "/" + name);
}

/// A data folder as the first release wrote it: each file's contents, by its name.
inline std::map<std::string, std::string> released_files() {
  const std::filesystem::path folder = QUARTET_FIXTURES "/data-folder";
  std::map<std::string, std::string> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file())
      files[entry.path().lexically_relative(folder).generic_string()] =
          contents_of(entry.path().string());
  }
  return files;
}

inline std::string replaced(std::string text, const std::string& old, const std::string& with) {
  const auto at = text.find(old);
  EXPECT_NE(at, std::string::npos) << old;
  return at == std::string::npos ? text : text.replace(at, old.size(), with);
}

}  // namespace quartet
