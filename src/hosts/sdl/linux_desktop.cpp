#include "hosts/sdl/linux_desktop.h"

#include <cstdint>
#include <cstring>
#include <sstream>
#include <string>
#include <string_view>

#include "hosts/sdl/files.h"
#include "text/words.h"

namespace quartet {
namespace {

std::string read_settings_file(const std::filesystem::path& path) {
  constexpr std::size_t most_bytes = 1 << 20;
  return read_file(path, most_bytes).value_or("");
}

// The value of the first line NAME=VALUE, or an empty string.
std::string ini_value(const std::filesystem::path& path, std::string_view name) {
  std::istringstream lines(read_settings_file(path));
  for (std::string line; std::getline(lines, line);) {
    const std::string_view text = line;
    const auto equals = text.find('=');
    if (equals != std::string_view::npos && trim(text.substr(0, equals)) == name)
      return std::string(trim(text.substr(equals + 1)));
  }
  return "";
}

// An entry of the hash table in dconf's database, whose format is GLib's GVDB.
struct DconfEntry {
  std::uint32_t hash_of_name;
  std::uint32_t parent;
  std::uint32_t name_start;
  std::uint16_t name_size;
  char type;
  char unused;
  std::uint32_t value_start;
  std::uint32_t value_end;
};

// Entries are aligned, so one can be found by its hash without following the table's buckets.
bool dconf_has_false(const std::filesystem::path& path, std::string_view name) {
  constexpr std::string_view stored_false{"\0\0b", 3};
  std::uint32_t hash = 5381;  // Bernstein's hash.
  for (const char letter : name) hash = hash * 33 + static_cast<std::uint32_t>(letter);

  const std::string bytes = read_settings_file(path);
  for (std::size_t at = 0; at + sizeof(DconfEntry) <= bytes.size(); at += alignof(DconfEntry)) {
    DconfEntry entry{};
    std::memcpy(&entry, &bytes[at], sizeof entry);
    if (entry.hash_of_name == hash && entry.type == 'v' && entry.value_start < bytes.size())
      return bytes.substr(entry.value_start, entry.value_end - entry.value_start) == stored_false;
  }
  return false;
}

}  // namespace

bool turns_animations_off(const std::filesystem::path& config) {
  for (const char* version : {"gtk-3.0", "gtk-4.0"}) {
    const std::string value = ini_value(config / version / "settings.ini", "gtk-enable-animations");
    if (value == "0" || value == "false") return true;
  }
  return ini_value(config / "kdeglobals", "AnimationDurationFactor") == "0" ||
         dconf_has_false(config / "dconf/user", "/org/gnome/desktop/interface/enable-animations");
}

}  // namespace quartet
