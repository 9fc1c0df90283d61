#include "core/hash.h"

#include <fmt/format.h>
#include <xxhash.h>

namespace quartet {

std::string hash_of_bytes(std::string_view bytes) {
  return fmt::format("{:016x}", XXH3_64bits(bytes.data(), bytes.size()));
}

}  // namespace quartet
