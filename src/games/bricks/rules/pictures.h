#pragma once

#include <array>
#include <string_view>

namespace quartet::bricks {

/// A picture is played at three weights, from 0.
inline constexpr int weight_count = 3;

/// The hues of blocks, as pictures spell them: red, orange, yellow, green, blue, violet, pink,
/// white.
inline constexpr std::string_view hue_letters = "roygbvpw";

/// A family of layouts. At every weight, an open way leads from below to above it.
struct Picture {
  std::string_view name;
  char background = 'b';  ///< A hue.
  /// At each weight: how many rows the lowest block sinks before the expert bot has the level in
  /// hand. docs/balance.md says how this and `par` are measured.
  std::array<int, weight_count> sinking{};
  /// At each weight: the shots in which a good player clears it, when every block has 200.
  std::array<int, weight_count> par{};
  /// A letter is a block of that hue, and `.` is empty. From weight 1 on, `:` is a block of the
  /// background. At weight 2 so is `+`, which narrows or bends the way in.
  std::array<std::string_view, 9> rows;
};

inline constexpr int picture_count = 26;
extern const std::array<Picture, picture_count> pictures;

/// A first level. Any shot through one of its doors rattles about behind the lower blocks.
extern const Picture lesson;

}  // namespace quartet::bricks
