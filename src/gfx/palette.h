#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace quartet {

/// 0xAARRGGBB. A pixel is either opaque or fully transparent ("clear"). The default is clear.
struct Color {
  std::uint32_t argb = 0;

  bool operator==(const Color&) const = default;
  constexpr bool is_clear() const { return argb == 0; }
};

inline constexpr std::uint32_t whole_share = 256;

/// The opaque colour `share` 256ths of the way from `from` to `to`.
constexpr Color blended(Color from, Color to, std::uint32_t share) {
  // Red and blue are mixed in one multiplication: there is a byte of room between them.
  constexpr std::uint32_t red_blue = 0xFF00FF;
  constexpr std::uint32_t green = 0x00FF00;
  const auto mix = [&](std::uint32_t channels) {
    const auto sum = (from.argb & channels) * (whole_share - share) + (to.argb & channels) * share;
    return sum / whole_share & channels;
  };
  return {0xFF000000U | mix(red_blue) | mix(green)};
}

/// The program's palette, in ramps from dark to light. Sprite files name each colour by the letter
/// in the comment beside its ramp.
namespace ink {

template <class... Rgb>
constexpr auto ramp(Rgb... rgb) {
  return std::array{Color{0xFF000000U | static_cast<std::uint32_t>(rgb)}...};
}

inline constexpr auto night = ramp(0x000000, 0x11101E, 0x1E2036, 0x32374F);            // 0123
inline constexpr auto steel = ramp(0x4E5670, 0x737D96, 0x9EA9BD, 0xCBD5E0, 0xF6F9FB);  // 45678
inline constexpr auto green =
    ramp(0x061C1C, 0x0A3328, 0x115434, 0x268442, 0x62C655, 0xB8F07C);                    // abcdef
inline constexpr auto copper = ramp(0x451A1A, 0x8A3E1E, 0xCF6420, 0xFB962C, 0xFFC865);   // ghijk
inline constexpr auto yellow = ramp(0xB8861B, 0xF7D32E, 0xFFF6A0);                       // lmn
inline constexpr auto red = ramp(0x5C1029, 0xA51C35, 0xEA3B3F, 0xFF8672);                // opqr
inline constexpr auto pink = ramp(0x5E1658, 0xB92A8C, 0xF85CB4, 0xFFB0DC);               // stuv
inline constexpr auto violet = ramp(0x1C1038, 0x382070, 0x6A3FC0, 0xA583F5);             // ABCD
inline constexpr auto blue = ramp(0x101F4D, 0x1A448F, 0x2A7FD4, 0x4CC6EE, 0xB0F4FF);     // EFGHI
inline constexpr auto granite = ramp(0x3D3733, 0x655D55, 0x8F867B, 0xBDB4A6, 0xEAE2D2);  // JKLMN
inline constexpr auto lilac = ramp(0xC0A8F8, 0xDDD0FC);                                  // OP

inline constexpr Color black = night[0];
inline constexpr Color white = steel[4];

/// The colour for a letter in a sprite file; a dot is transparent. Returns nullopt for an unknown
/// letter.
std::optional<Color> of_letter(char letter);

}  // namespace ink
}  // namespace quartet
