#include "core/hash.h"

#include <fmt/format.h>
#include <xxhash.h>

namespace quartet {

std::uint64_t fingerprint_of(std::span<const std::byte> bytes) {
  return XXH3_64bits(bytes.data(), bytes.size());
}

std::string hash_of_bytes(std::string_view bytes) {
  return fmt::format("{:016x}", fingerprint_of(std::as_bytes(std::span(bytes))));
}

}  // namespace quartet
