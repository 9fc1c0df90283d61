#pragma once

// Collections of classic files, as a long-time player has them.

#include <zlib.h>

#include "games/supaplex/classic/sample_files.h"
#include "support/backups.h"
#include "text/compression.h"

namespace quartet::supaplex::classic {

using NamedFiles = std::vector<std::pair<std::string, std::string>>;

/// The files are deflated. With `claimed_size`, each claims to be that large.
inline std::string zip_of(const NamedFiles& files, std::size_t claimed_size = 0) {
  const auto number = little_endian_bytes;
  std::string body;
  std::string directory;
  for (const auto& [name, bytes] : files) {
    const std::string stream = compress(bytes);
    const std::string data = stream.substr(2, stream.size() - 6);  // Without zlib's wrapping.
    const uLong checksum =
        crc32(0, reinterpret_cast<const Bytef*>(bytes.data()), static_cast<uInt>(bytes.size()));
    const std::string fields =
        number(20, 4) + number(Z_DEFLATED, 6) + number(checksum, 4) + number(data.size(), 4) +
        number(std::max(claimed_size, bytes.size()), 4) + number(name.size(), 4);
    directory += fmt::format("PK\1\2{}{}{}{}{}", number(20, 2), fields, number(0, 10),
                             number(body.size(), 4), name);
    body += fmt::format("PK\3\4{}{}{}", fields, name, data);
  }
  return body + directory + "PK\5\6" + number(0, 4) + number(files.size(), 2) +
         number(files.size(), 2) + number(directory.size(), 4) + number(body.size(), 4) +
         number(0, 2);
}

/// A corridor with an infotron, and then `length` boards before the exit.
inline std::string corridor(int length) {
  return sample_block({60, 24}, fmt::format("HALL {}", length))
      .replace(63, length + 1, std::string(length, '\2') + '\7');
}

inline std::string corridors(int count) {
  std::string set;
  for (int length = 1; length <= count; ++length) set += corridor(length);
  return set;
}

/// Waits for up to 16 frames, and walks to the exit. That wins in 8 × (length + 1) + 1 more frames.
inline std::string corridor_demo(int length, int wait, const std::string& signature = "") {
  std::string bytes = corridor(length) + '\x81';
  bytes[1440 + 94] = static_cast<char>(wait);  // The seed differs from demo to demo.
  bytes += static_cast<char>(16 * (wait - 1));
  return bytes + std::string(length + 1, '\xF4') + '\xFF' +
         (signature.empty() ? "" : signature + '\xFF');
}

/// PLAYER.LST, from each player's name and a byte for each level.
inline std::string player_list(const NamedFiles& players) {
  std::string bytes;
  for (const auto& [name, levels] : players) {
    std::string record = fmt::format("{:>8}", name) + std::string(4, '\0') + levels;
    record.resize(128);
    bytes += record;
  }
  while (bytes.size() < 2560) bytes += "--------" + std::string(120, '\0');
  return bytes;
}

/// A set of five levels, three demos of the second, and a file that is no level.
inline std::string sample_collection() {
  return zip_of({{"demos/slow.sp", corridor_demo(2, 9, "This demo was played by Ada\r\nin 1999")},
                 {"demos/quick.sp", corridor_demo(2, 4, "Bob")},
                 {"demos/cut.sp", corridor(2) + "\x81\x14\xFF"},
                 {"LEVELS.DAT", corridors(5)},
                 {"README.TXT", "Have fun"}});
}

inline void drop_and_wait(Player& player, const std::string& name, const std::string& bytes) {
  player.shell.handle(FileEvent{TextFile{name, bytes}});
  wait_for_work(player);
}

/// Imports the sample collection, and opens the list of its demos.
inline void open_sample_demos(Player& player) {
  drop_and_wait(player, "all.zip", sample_collection());
  player.click("Done");
  player.wait(10);
  player.type("hall 2");
  player.tap(Key::enter);
  player.click("Demos");
  player.wait(10);
}

}  // namespace quartet::supaplex::classic
