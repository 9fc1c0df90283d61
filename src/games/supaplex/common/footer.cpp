#include "games/supaplex/common/footer.h"

#include <algorithm>

namespace quartet::supaplex::classic {
namespace {

// Offsets into the footer.
constexpr int gravity_at = 4;
constexpr int version_at = 5;
constexpr int title_at = 6;
constexpr int zonk_freeze_at = 29;
constexpr int needed_at = 30;
constexpr int port_count_at = 31;
constexpr int ports_at = 32;
constexpr int seed_at = 94;

// A port's record: twice its cell in two bytes, the three switches, and a spare byte.
constexpr int port_record_size = 6;

// Only exactly these values freeze.
constexpr std::uint8_t zonk_freeze = 2;
constexpr std::uint8_t enemy_freeze = 1;

constexpr std::uint8_t low_byte(int number) { return static_cast<std::uint8_t>(number); }

}  // namespace

Footer::Footer() : bytes(size) {
  std::fill(bytes.begin() + version_at, bytes.begin() + title_at + title_size, ' ');
}

Switches Footer::switches() const {
  return {.gravity = bytes[gravity_at] != 0, .zonks_frozen = bytes[zonk_freeze_at] == zonk_freeze};
}

void Footer::set_switches(Switches wanted) {
  if (wanted.gravity != switches().gravity) bytes[gravity_at] = wanted.gravity ? 1 : 0;
  if (wanted.zonks_frozen != switches().zonks_frozen)
    bytes[zonk_freeze_at] = wanted.zonks_frozen ? zonk_freeze : 0;
}

std::string Footer::title() const {
  std::string text(bytes.begin() + title_at, bytes.begin() + title_at + title_size);
  std::ranges::replace(text, '\0', ' ');
  return text.substr(0, text.find_last_not_of(' ') + 1);
}

void Footer::set_title(std::string_view wanted) {
  if (wanted == title()) return;
  std::string padded(wanted);
  padded.resize(title_size, ' ');
  std::ranges::copy(padded, bytes.begin() + title_at);
}

int Footer::needed() const { return bytes[needed_at]; }
void Footer::set_needed(int wanted) { bytes[needed_at] = low_byte(wanted); }

std::vector<SpecialPort> Footer::ports() const {
  // Real files declare more than there is room for.
  std::vector<SpecialPort> ports(std::min(int{bytes[port_count_at]}, most_ports));
  for (auto record = bytes.begin() + ports_at; SpecialPort & port : ports) {
    port = {(record[0] * 256 + record[1]) / 2,
            {record[2] != 0, record[3] == zonk_freeze, record[4] == enemy_freeze}};
    record += port_record_size;
  }
  return ports;
}

void Footer::set_ports(const std::vector<SpecialPort>& wanted) {
  if (wanted == ports()) return;
  bytes[port_count_at] = static_cast<std::uint8_t>(wanted.size());
  std::fill_n(bytes.begin() + ports_at, most_ports * port_record_size, 0);
  for (auto record = bytes.begin() + ports_at; const auto& [cell, set] : wanted) {
    record[0] = low_byte(2 * cell / 256);
    record[1] = low_byte(2 * cell);
    record[2] = set.gravity ? 1 : 0;
    record[3] = set.zonks_frozen ? zonk_freeze : 0;
    record[4] = set.enemies_frozen ? enemy_freeze : 0;
    record += port_record_size;
  }
}

std::uint16_t Footer::seed() const {
  return static_cast<std::uint16_t>(bytes[seed_at] + 256 * bytes[seed_at + 1]);
}

void Footer::set_seed(std::uint16_t wanted) {
  bytes[seed_at] = low_byte(wanted);
  bytes[seed_at + 1] = low_byte(wanted / 256);
}

}  // namespace quartet::supaplex::classic
