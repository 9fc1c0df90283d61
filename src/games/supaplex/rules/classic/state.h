#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/fields.h"
#include "core/status.h"
#include "games/supaplex/common/setup.h"
#include "games/supaplex/rules/classic/board.h"

namespace quartet::supaplex::classic {

inline constexpr int frames_per_second = 35;
inline constexpr int max_level_number = 65'535;

/// What differs between versions of the rules. The defaults are those of rules 1.
struct Tuning {
  /// A zonk rolls right under another zonk even while that one moves, as in the original.
  bool rolls_under_moving_zonk = false;

  bool operator==(const Tuning&) const = default;
  static void fields(auto& self, auto&& field) {
    field("rolls_under_moving_zonk", self.rolls_under_moving_zonk);
  }
};

struct Setup {
  int level = 0;     ///< The number in its set, or 0 for a level by itself.
  std::string name;  ///< The key for stored progress. Empty if none is kept.
  std::vector<Title> titles;
  Size size;
  std::vector<Kind> tiles;  ///< Row by row, as a file has them.
  Footer footer;
  int rules = 1;  ///< The version to play.
  Tuning tuning;

  bool operator==(const Setup&) const = default;
  static void fields(auto& self, auto&& field) {
    field("level", self.level);
    field("name", self.name);
    field("titles", self.titles);
    field("size", self.size);
    field("tiles", self.tiles);
    field("footer", self.footer);
    field("tuning", self.tuning, Since{2});
  }
};

/// The keys of one frame, by their codes in a demo. Codes 10 to 15 mean nothing, but are not
/// `none`.
enum class Keys : std::uint8_t {
  none = 0,
  up = 1,
  left = 2,
  down = 3,
  right = 4,
  snap_up = 5,
  snap_left = 6,
  snap_down = 7,
  snap_right = 8,
  space = 9,
  demo_over = 16,  ///< The one frame that is run after a demo's last byte.
};
constexpr Keys last_value(Keys /*unused*/) { return Keys::demo_over; }

inline constexpr ByDirection<Keys> move_keys{Keys::up, Keys::left, Keys::down, Keys::right};
inline constexpr ByDirection<Keys> snap_keys{Keys::snap_up, Keys::snap_left, Keys::snap_down,
                                             Keys::snap_right};

constexpr bool is_move(Keys keys) { return keys >= Keys::up && keys <= Keys::right; }
constexpr bool is_snap(Keys keys) { return keys >= Keys::snap_up && keys <= Keys::snap_right; }
/// The direction of a move or a snap.
constexpr Direction direction_in(Keys keys) {
  return all_directions[(1 - static_cast<int>(keys)) & 3];
}

struct Input {
  Keys keys = Keys::none;

  bool operator==(const Input&) const = default;
  static void fields(auto& self, auto&& field) { field("keys", self.keys); }
};

enum class Deed : std::uint8_t { none, step, fetch, push, snap, pass, plant, leave };
constexpr Deed last_value(Deed /*unused*/) { return Deed::leave; }

/// What Murphy is busy with.
struct Task {
  Deed deed = Deed::none;
  Direction direction = Direction::up;
  Kind object = Kind::empty;  ///< What he eats, takes or pushes.
  int frames_done = 0;

  bool operator==(const Task&) const = default;
  static void fields(auto& self, auto&& field) {
    field("deed", self.deed);
    field("direction", self.direction);
    field("object", self.object);
    field("frames_done", self.frames_done);
  }
};

inline constexpr int step_frames = 8;
inline constexpr int leaning_frames = 8;  ///< The first half of a push.
inline constexpr int planting_frames = 65;
inline constexpr int disk_frames = 38;     ///< A planted disk ticks in this many frames.
inline constexpr int closing_frames = 64;  ///< From Murphy's death to the end of the level.

/// How long a task takes, the frame that it is chosen in included.
constexpr int frames_of(const Task& task) {
  switch (task.deed) {
    // Quirks: fetching to the right takes one frame more, and snapping an infotron one less.
    case Deed::fetch: return task.direction == Direction::right ? step_frames + 1 : step_frames;
    case Deed::snap: return task.object == Kind::infotron ? step_frames - 1 : step_frames;
    case Deed::push: return leaning_frames + step_frames;
    case Deed::plant: return planting_frames;
    default: return step_frames;
  }
}

/// A blast to come. It belongs to its cell, whatever is there by then.
struct Fuse {
  int cell = 0;
  int frames_left = 0;
  bool is_rich = false;

  bool operator==(const Fuse&) const = default;
  static void fields(auto& self, auto&& field) {
    field("cell", self.cell);
    field("frames_left", self.frames_left);
    field("is_rich", self.is_rich);
  }
};

struct State {
  Ticks tick = 0;  ///< Frames done, which is the number of the next.
  Outcome outcome = Outcome::playing;
  int level = 0;
  Board board;
  std::vector<Fuse> fuses;  ///< In the order of their cells.
  std::vector<SpecialPort> ports;
  Switches switches;

  int murphy = 0;     ///< His cell. Any other Murphy on the board is a dummy, which never moves.
  int last_cell = 0;  ///< His cell as it was at the start of his latest turn.
  Task task;
  bool keys_released = false;  ///< He has been idle with no key down since he last used one.
  int needed = 0;
  int collected = 0;
  std::uint8_t red_disks = 0;

  int planted_cell = 0;
  int planted_frames_left = 0;  ///< 0 if no disk is ticking.
  bool terminal_used = false;
  bool is_shaking = false;
  bool is_doomed = false;
  int countdown = 0;  ///< Frames until the level is lost, or 0.
  std::uint16_t random = 0;
  Tuning tuning;

  bool murphy_alive() const { return board[murphy].kind == Kind::murphy; }
  bool has_enough() const { return collected >= needed; }

  bool operator==(const State&) const = default;
  static void fields(auto& self, auto&& field) {
    field("tick", self.tick);
    field("outcome", self.outcome);
    field("level", self.level);
    field("board", self.board);
    field("fuses", self.fuses);
    field("ports", self.ports);
    field("switches", self.switches);
    field("murphy", self.murphy);
    field("last_cell", self.last_cell);
    field("task", self.task);
    field("keys_released", self.keys_released);
    field("needed", self.needed);
    field("collected", self.collected);
    field("red_disks", self.red_disks);
    field("planted_cell", self.planted_cell);
    field("planted_frames_left", self.planted_frames_left);
    field("terminal_used", self.terminal_used);
    field("is_shaking", self.is_shaking);
    field("is_doomed", self.is_doomed);
    field("countdown", self.countdown);
    field("random", self.random);
    field("tuning", self.tuning, Since{2});
  }
};

/// Something that happened, for the view to draw or play a sound for. The rules never read events.
struct Event {
  enum class What : std::uint8_t {
    began,    ///< Murphy began his task, on the object in this cell.
    blocked,  ///< He tried to move into this cell.
    pushed,   ///< The object has begun to slide.
    took_disk,
    planted,
    switched,  ///< A special port has changed a switch.
    used_terminal,
    exit_opened,
    landed,
    sparked,  ///< A bug next to Murphy.
    exploded,
    destroyed,
  };

  What what = What::began;
  int cell = 0;
  Kind kind = Kind::empty;  ///< The object that the event happened to.
  Direction direction = Direction::up;

  bool operator==(const Event&) const = default;
};

using Events = std::vector<Event>;

}  // namespace quartet::supaplex::classic
