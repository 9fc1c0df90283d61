#include "gfx/palette.h"

#include <span>
#include <utility>

namespace quartet::ink {

std::optional<Color> of_letter(char letter) {
  static constexpr std::array<std::pair<char, std::span<const Color>>, 11> first_letters{{
      {'0', night},
      {'4', steel},
      {'a', green},
      {'g', copper},
      {'l', yellow},
      {'o', red},
      {'s', pink},
      {'A', violet},
      {'E', blue},
      {'J', granite},
      {'O', lilac},
  }};
  if (letter == '.') return Color{};
  for (const auto& [first, shades] : first_letters) {
    if (letter >= first && letter - first < std::ssize(shades)) return shades[letter - first];
  }
  return std::nullopt;
}

}  // namespace quartet::ink
