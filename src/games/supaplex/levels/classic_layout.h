#pragma once

#include <cstddef>
#include <string_view>

#include "core/geometry.h"
#include "games/supaplex/common/footer.h"

// The sizes of the original's files, in bytes. docs/classic.md describes the formats.

namespace quartet::supaplex::classic {

inline constexpr Size original_size{60, 24};
inline constexpr std::size_t original_tiles = original_size.area();
inline constexpr std::size_t original_level_bytes = original_tiles + Footer::size;
inline constexpr int original_set_levels = 111;

inline constexpr std::size_t most_sp_bytes = 50'698;
inline constexpr std::size_t most_sp_inputs = 48'648;
/// Our own limit, for MPX. So many inputs last for days.
inline constexpr std::size_t most_demo_bytes = std::size_t{1} << 20U;

inline constexpr std::string_view mpx_magic = "MPX ";
inline constexpr std::size_t mpx_header_bytes = 8;
inline constexpr std::size_t mpx_entry_bytes = 12;

/// What SpeedFix writes before the inputs of a demo for level 1.
inline constexpr std::uint8_t usual_demo_number = 0x81;

}  // namespace quartet::supaplex::classic
