#include "games/bricks/rules/flight.h"

#include <algorithm>
#include <cstdlib>

namespace quartet::bricks {
namespace {

// A ball's hitbox is its bounding square, so every bounce is off a flat face. Such a bounce is
// exact in integers and keeps the slope, so a ball that hits no block is sure to come down.

constexpr int cell_length = block_side * units_per_px;
constexpr int floor_y = rows * cell_length;

// A ball's motion along one axis during one sub-step.
struct AxisMotion {
  AxisMotion(int place, int velocity, int radius)
      : way(velocity < 0 ? -1 : 1),
        speed(std::abs(velocity)),
        back(place - way * radius),
        // A ball that only touches a cell's border is not yet in that cell.
        front_cell((way > 0 ? place + radius - 1 : place - radius) / cell_length),
        gap(way > 0 ? (front_cell + 1) * cell_length - place - radius
                    : place - radius - front_cell * cell_length) {}

  bool crosses() const { return gap < speed; }

  int way;
  int speed;
  int back;        // The ball's trailing edge.
  int front_cell;  // The cell that the ball's leading edge is in.
  int gap;         // The distance from the leading edge to the next cell.
};

class Sweep {
 public:
  Sweep(Shot& shot, Blocks& blocks, Events* events)
      : shot_(shot),
        blocks_(blocks),
        events_(events),
        radius_(radius_for(shot.size) * units_per_px) {}

  // A sub-step is shorter than the free space in a cell, so the ball crosses at most one cell
  // border on each axis. The two crossings are handled in the order in which they happen.
  void move(Ball& ball) {
    AxisMotion across(ball.at.x, ball.velocity.x, radius_);
    AxisMotion down(ball.at.y, ball.velocity.y, radius_);
    ball.at = ball.at + ball.velocity;
    if (!across.crosses() && !down.crosses()) return;
    const bool across_first = across.gap * down.speed <= down.gap * across.speed;
    if (across_first) cross(ball, &Point::x, across, down);
    cross(ball, &Point::y, down, across);
    if (!across_first) cross(ball, &Point::x, across, down);
  }

 private:
  void cross(Ball& ball, int Point::* axis, AxisMotion& along, const AxisMotion& other) {
    if (!along.crosses()) return;
    // At the crossing the ball overlaps one or two cells along the other axis. The cell in line
    // with the ball's centre is tested first.
    const int back = other.back + other.way * (other.speed * along.gap / along.speed);
    const int back_cell = (other.way > 0 ? back : back - 1) / cell_length;
    const bool middle_is_back = (back + other.way * radius_) / cell_length == back_cell;
    const auto ahead = [&](bool take_back) {
      const int beside = take_back ? back_cell : other.front_cell;
      Point cell{beside, beside};
      cell.*axis = along.front_cell + along.way;
      return cell;
    };
    if (strike(ahead(middle_is_back), ball) || strike(ahead(!middle_is_back), ball)) {
      ball.at.*axis -= 2 * along.way * (along.speed - along.gap);
      ball.velocity.*axis = -(ball.velocity.*axis);
    } else {
      along.front_cell += along.way;
    }
  }

  // Hits the block in `cell`, if there is one. Returns true if the cell is solid: a block or a
  // wall.
  bool strike(Point cell, const Ball& ball) {
    if (cell.x < 0 || cell.x >= columns || cell.y < 0) return true;
    if (cell.y >= rows || blocks_[index_of(cell)] == 0) return false;
    ++shot_.hits;
    const bool broken = --blocks_[index_of(cell)] == 0;
    if (events_ != nullptr)
      events_->push_back({broken ? Event::What::broken : Event::What::hit, cell, ball.number});
    return true;
  }

  Shot& shot_;
  Blocks& blocks_;
  Events* events_;
  int radius_;
};

// From centre to centre the balls are two diameters apart, which leaves a gap of one.
void launch_if_due(Shot& shot, Events* events) {
  const int sub_steps_apart = 4 * radius_for(shot.size) * units_per_px / sub_step_length;
  if (shot.launched == shot.size || shot.sub_steps % sub_steps_apart != 0) return;
  if (events != nullptr)
    events->push_back({Event::What::launched, shot.muzzle / units_per_px, shot.launched});
  shot.balls.push_back({shot.muzzle, towards(-shot.aim, sub_step_length), shot.launched++});
}

bool has_left(const Ball& ball) { return ball.at.y >= floor_y && ball.velocity.y > 0; }

void land(Shot& shot, const Ball& ball, Events* events) {
  const int x = ball.at.x - ball.velocity.x * (ball.at.y - floor_y) / ball.velocity.y;
  if (!shot.has_landing) shot.landing_x = x;
  shot.has_landing = true;
  if (events != nullptr)
    events->push_back({Event::What::landed, Point{x, floor_y} / units_per_px, ball.number});
}

}  // namespace

Shot aim_shot(const State& state, Angle aim) {
  return {.muzzle = {state.cannon_x, floor_y},
          .aim = std::clamp(aim, least_aim, most_aim),
          .size = state.balls};
}

void sub_step(Shot& shot, Blocks& blocks, Events* events) {
  launch_if_due(shot, events);
  ++shot.sub_steps;
  Sweep sweep(shot, blocks, events);
  bool any_left = false;
  for (Ball& ball : shot.balls) {
    sweep.move(ball);
    if (!has_left(ball)) continue;
    land(shot, ball, events);
    any_left = true;
  }
  if (any_left) std::erase_if(shot.balls, has_left);
}

}  // namespace quartet::bricks
