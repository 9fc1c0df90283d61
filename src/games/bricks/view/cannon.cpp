#include "games/bricks/view/cannon.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <tuple>
#include <utility>
#include <vector>

#include "games/bricks/rules/rules.h"
#include "games/bricks/view/art.h"
#include "gfx/shapes.h"

namespace quartet::bricks {
namespace {

constexpr Size hopper_size{42, 14};

// Where balls of that radius come to rest, from the middle of the hopper's floor, in the order in
// which a heap grows. The rows overlap, as if the heap had depth.
std::vector<Point> heap_places(int radius) {
  const int rise = 2 * radius - 1;
  std::vector<Point> places;
  for (int row = 0; row * rise + 2 * radius < hopper_size.height; ++row) {
    const int reach = hopper_size.width / 2 - 1 - radius;
    for (int x = -reach + row % 2 * radius; x <= reach; x += 2 * radius)
      places.push_back({x, -radius - row * rise});
  }
  std::ranges::sort(places, {}, [](Point place) {
    return std::tuple(std::abs(place.x) - 2 * place.y, -place.y, place.x);
  });
  return places;
}

void draw_hopper(Canvas& canvas, Rect field, Point pivot, int balls, int radius) {
  static const std::array heaps{heap_places(1), heap_places(2)};
  const int left = std::clamp(pivot.x - hopper_size.width / 2, field.x - 2,
                              field.right() + 2 - hopper_size.width);
  const Rect hopper = Rect::at({left, pivot.y + 2}, hopper_size);
  fill_rounded(canvas, hopper, ink::violet[2]);
  canvas.fill(hopper.strip(0, hopper.height - 1).inset(1, 0), ink::night[1]);
  for (int ball = 0; ball < balls; ++ball)
    draw_ball(canvas, Point{hopper.centre().x, hopper.bottom() - 1} + heaps[radius - 1][ball],
              radius, colors_of_ball(ball));
}

}  // namespace

int balls_in_cannon(const State& state) {
  const Shot& shot = state.shot;
  if (shot.size == 0) return state.balls;
  if (shot.launched < shot.size) return shot.size - shot.launched;
  return lowest_row(state.blocks) < 0 ? first_balls : std::min(shot.hits, most_balls);
}

void draw_cannon(Canvas& canvas, Rect field, Point pivot, Angle aim, int recoil,
                 const State& state) {
  const int balls = balls_in_cannon(state);
  const bool is_firing = state.shot.launched < state.shot.size;
  draw_hopper(canvas, field, pivot, balls, radius_for(is_firing ? state.shot.size : balls));
  const int length = 12 - recoil;
  for (const auto& [radius, color] : {std::pair(3, ink::steel[0]), std::pair(2, ink::steel[3])}) {
    for (int along = 2; along <= length; ++along)
      fill_disc(canvas, pivot + towards(-aim, along), radius, color);
  }
  fill_disc(canvas, pivot + towards(-aim, length), 1,
            state.can_shoot() ? ink::pink[2] : ink::black);
  canvas.draw_centred(sprites()["cannon"][0], pivot - Point{0, 1});
}

}  // namespace quartet::bricks
