#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace quartet::supaplex::classic {

/// The switches that a level starts with, and that a special port sets.
struct Switches {
  bool gravity = false;
  bool zonks_frozen = false;
  bool enemies_frozen = false;

  bool operator==(const Switches&) const = default;
  static void fields(auto& self, auto&& field) {
    field("gravity", self.gravity);
    field("zonks_frozen", self.zonks_frozen);
    field("enemies_frozen", self.enemies_frozen);
  }
};

struct SpecialPort {
  int cell = 0;  ///< x + width * y
  Switches switches;

  bool operator==(const SpecialPort&) const = default;
  static void fields(auto& self, auto&& field) {
    field("cell", self.cell);
    field("switches", self.switches);
  }
};

/// The 96 bytes that follow a level's tiles. They are kept whole, as the rules can reach them as
/// cells below the board. For the same reason a setter changes nothing if its getter agrees.
class Footer {
 public:
  static constexpr int size = 96;
  static constexpr int title_size = 23;
  static constexpr int most_ports = 10;
  static constexpr int last_port_cell = 32'767;
  static constexpr int most_needed = 255;

  Footer();

  /// A level cannot start with its enemies frozen.
  Switches switches() const;
  void set_switches(Switches wanted);

  /// In the DOS code page, without the spaces or zeros that pad it.
  std::string title() const;
  void set_title(std::string_view wanted);

  /// The infotrons to collect. 0 stands for all that the level has, modulo 256.
  int needed() const;
  void set_needed(int wanted);

  std::vector<SpecialPort> ports() const;
  void set_ports(const std::vector<SpecialPort>& wanted);

  std::uint16_t seed() const;
  void set_seed(std::uint16_t wanted);

  std::vector<std::uint8_t> bytes;

  bool operator==(const Footer&) const = default;
  static void fields(auto& self, auto&& field) { field("bytes", self.bytes); }
};

}  // namespace quartet::supaplex::classic
