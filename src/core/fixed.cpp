#include "core/fixed.h"

namespace quartet {

int sine(std::int64_t angle, int amplitude) {
  constexpr int precision = 30;  // bits
  constexpr std::int64_t one = std::int64_t{1} << precision;
  constexpr std::int64_t pi = 3'373'259'426;
  constexpr Angle half_turn = full_turn / 2;

  const Angle turned = normalised(angle);
  const Angle acute = std::min(turned % half_turn, half_turn - turned % half_turn);
  const std::int64_t radians = pi * acute / half_turn;
  const std::int64_t square = radians * radians >> precision;
  // Taylor's series up to the 13th power, by Horner's rule.
  std::int64_t series = one;
#pragma GCC unroll 6  // Dividing by constants is several times as fast.
  for (int power = 13; power > 1; power -= 2) {
    series = one - (series * square >> precision) / (power * (power - 1));
  }
  const std::int64_t ratio = series * radians >> precision;
  const auto size = static_cast<int>((ratio * amplitude + one / 2) >> precision);
  return turned < half_turn ? size : -size;
}

// Binary search on the angle. The sign of the cross product says which half holds the vector.
Angle angle_of(Point vector) {
  constexpr int long_enough = 1 << 24;
  if (vector.y == 0) return vector.x < 0 ? full_turn / 2 : 0;
  Angle least = vector.y > 0 ? 0 : full_turn / 2;
  Angle most = least + full_turn / 2;
  while (most - least > 1) {
    const Angle middle = (least + most) / 2;
    (cross(towards(middle, long_enough), vector) >= 0 ? least : most) = middle;
  }
  return least;
}

}  // namespace quartet
