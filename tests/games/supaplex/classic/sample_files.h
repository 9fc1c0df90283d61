#pragma once

#include <string>

#include "games/supaplex/classic/yard.h"
#include "games/supaplex/levels/classic_writing.h"

namespace quartet::supaplex::classic {

/// Murphy, an infotron and the exit in a row, in the corner of a board of hardware.
inline std::string sample_block(Size size = {60, 24}, const std::string& title = "SAMPLE") {
  std::string bytes(size.area(), '\6');
  bytes.replace(size.width + 1, 3, "\3\4\7");
  std::string footer(96, '\0');
  footer.replace(6, 23, fmt::format("{:23}", title));
  return bytes + footer;
}

/// Holds Right for nine frames, and so enters the exit in frame 8.
inline const std::string sample_demo = "\x81\x84\xFF";

inline std::string sample_set(int levels) {
  std::string bytes;
  for (int number = 1; number <= levels; ++number)
    bytes += sample_block({60, 24}, fmt::format("-- ROOM {} --", number));
  return bytes;
}

inline std::string little_endian_bytes(std::size_t number, int size) {
  std::string bytes;
  for (; size > 0; --size, number /= 256) bytes += static_cast<char>(number % 256);
  return bytes;
}

inline std::string sample_mpx(Size size, const std::vector<std::string>& blocks) {
  std::string header = "MPX " + little_endian_bytes(1, 2) + little_endian_bytes(blocks.size(), 2);
  std::string body;
  for (const std::string& block : blocks) {
    header += little_endian_bytes(size.width, 2) + little_endian_bytes(size.height, 2) +
              little_endian_bytes(8 + 12 * blocks.size() + body.size() + 1, 4) +
              little_endian_bytes(block.size(), 4);
    body += block;
  }
  return header + body;
}

}  // namespace quartet::supaplex::classic
