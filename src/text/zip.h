#pragma once

#include <cstdint>

#include "core/lazy_file.h"
#include "text/text_file.h"

namespace quartet {

/// The limits for one ZIP archive, and for all that is unpacked from archives in one go.
inline constexpr std::size_t max_zip_bytes = std::size_t{176} << 20U;
inline constexpr std::uint64_t max_unzipped_bytes = std::uint64_t{512} << 20U;

bool is_zip(std::string_view bytes);

/// The archive's files, as if it were a folder. None is unpacked until it is read. Fails if their
/// sizes add up to more than `room`, which is otherwise reduced by that sum.
Result<LazyFiles> files_in_zip(TextFile zip, std::uint64_t& room);

}  // namespace quartet
