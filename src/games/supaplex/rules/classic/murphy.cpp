// How Murphy chooses what to do.

#include "games/supaplex/rules/classic/actors.h"

namespace quartet::supaplex::classic {
namespace {

namespace pose = phase::murphy;

// One choice: Murphy, a direction, and the two cells that lie that way.
class Choice {
 public:
  Choice(State& state, Direction direction, Events& events)
      : state_(state),
        board_(state.board),
        events_(events),
        way_(direction),
        target_(board_.next_to(state.murphy, direction)),
        beyond_(board_.next_to(target_, direction)) {}

  void move() {
    settle_dormant_bug();
    // Quirk: he puts out a plain flame that is half over.
    if (const Cell flame = board_[target_]; flame.kind == Kind::flame &&
                                            flame.phase >= phase::flame::fading &&
                                            flame.phase < phase::flame::plain_end)
      board_.set(target_, blank);

    const Cell target = board_[target_];
    if (target == blank) {
      step(Deed::step, pose::stepping);
    } else if (target == Cell{Kind::base}) {
      step(Deed::step, pose::eating_base);
    } else if (is_edible_infotron(target)) {
      step(Deed::step, pose::eating_infotron);
    } else if (target.kind == Kind::red_disk) {
      fetch_red_disk();
    } else if (target.kind == Kind::bug) {
      blast(state_, state_.murphy, events_);
    } else if (target.kind == Kind::terminal) {
      use_terminal(state_, target_, events_);
    } else if (target.kind == Kind::exit && state_.has_enough()) {
      begin(Deed::leave, pose::leaving);
    } else if (lets_through(target.kind, way_) && board_[beyond_] == blank) {
      begin(Deed::pass, pose::passing_port[way_]);
      board_.set(beyond_, marker::murphy_trail);
    } else if (can_push(target)) {
      push(target.kind);
    } else if (is_harmless(target)) {
      events_.push_back({Event::What::blocked, target_, target.kind, way_});
    } else {
      blast(state_, target_, events_);
    }
  }

  void snap() {
    settle_dormant_bug();
    const Cell target = board_[target_];
    if (target == Cell{Kind::base}) {
      begin(Deed::snap, pose::snapping_base[way_]);
    } else if (target == Cell{Kind::infotron}) {
      begin(Deed::snap, pose::snapping_infotron[way_]);
      board_.set_phase(target_, phase::stone::being_snapped);
    } else if (target.kind == Kind::red_disk) {
      begin(Deed::snap, pose::snapping_red_disk[way_]);
      board_.set_phase(target_, phase::disk::being_taken);
    } else if (target.kind == Kind::terminal) {
      use_terminal(state_, target_, events_);
    } else if (target.kind == Kind::bug) {
      blast(state_, state_.murphy, events_);
    }
  }

 private:
  void settle_dormant_bug() {
    if (board_[target_].kind == Kind::bug && phase::is_waiting(board_[target_].phase))
      board_.set(target_, {Kind::base});
  }

  // Quirk: going down, he also eats one that is moving.
  bool is_edible_infotron(Cell target) const {
    return target.kind == Kind::infotron && (target.phase == at_rest || way_ == Direction::down);
  }

  void begin(Deed deed, Phase posture) {
    state_.task = {deed, way_, board_[target_].kind};
    board_.set_phase(state_.murphy, posture);
    events_.push_back({Event::What::began, target_, state_.task.object, way_});
  }

  void step(Deed deed, const ByDirection<Phase>& postures) {
    begin(deed, postures[way_]);
    const bool is_above_infotron = state_.task.object == Kind::infotron && way_ == Direction::down;
    board_.set(target_, board_[state_.murphy]);
    board_.set(state_.murphy,
               is_above_infotron ? marker::murphy_trail_above_infotron : marker::murphy_trail);
    state_.murphy = target_;
  }

  // Quirk: Murphy enters a red disk's cell at once from the side, but from above or below only when
  // he has got the disk.
  void fetch_red_disk() {
    if (is_sideways(way_)) {
      step(Deed::fetch, pose::fetching_red_disk);
      return;
    }
    begin(Deed::fetch, pose::fetching_red_disk[way_]);
    board_.set_phase(target_, phase::disk::being_taken);
  }

  bool can_push(Cell target) const {
    if (board_[beyond_] != blank) return false;
    if (target.kind == Kind::yellow_disk) return true;
    if (target != Cell{Kind::zonk} && target != Cell{Kind::orange_disk}) return false;
    // Quirk: a zonk or an orange disk with nothing under it can be pushed left but not right.
    return way_ == Direction::left ||
           (way_ == Direction::right && board_[board_.below(target_)] != blank);
  }

  void push(Kind object) {
    Cell claim = marker::push_claim;
    if (object == Kind::yellow_disk) {
      begin(Deed::push, pose::pushing_yellow_disk[way_]);
      claim = marker::yellow_disk_claim;
    } else if (object == Kind::orange_disk) {
      begin(Deed::push, pose::pushing_orange_disk[way_]);
      if (way_ == Direction::left) claim = marker::orange_disk_claim;
    } else {
      begin(Deed::push, pose::pushing_zonk[way_]);
    }
    board_.set(beyond_, claim);
  }

  // Quirk: this goes by the phase, so an enemy that faces up or a new flame merely blocks him.
  bool is_harmless(Cell target) const {
    if (target.phase == at_rest || target == marker::hold || target == marker::roll_tail)
      return true;
    if (target.kind == Kind::zonk) return is_sideways(way_) && is_zonk_leaving(target.phase);
    return target.kind == Kind::orange_disk || target.kind == Kind::yellow_disk ||
           target.kind == Kind::exit || is_one_way_port(target.kind) ||
           lets_through(target.kind, way_);
  }

  // Whether a zonk beside him is about to fall, or rolls away from him.
  bool is_zonk_leaving(Phase zonk) const {
    using namespace phase::stone;
    const Phase group = phase::group_of(zonk);
    if (group == tipping || group == falling_on) return true;
    return way_ == Direction::left ? group == rolling_left || group == leaning_left
                                   : group == rolling_right || group == leaning_right;
  }

  State& state_;
  Board& board_;
  Events& events_;
  Direction way_;
  int target_;
  int beyond_;
};

// A port above him is something to hang on to.
bool is_pulled_down(const State& state) {
  const Board& board = state.board;
  return state.switches.gravity && board[board.below(state.murphy)] == blank &&
         !lets_through(board[board.above(state.murphy)].kind, Direction::up);
}

// Eating a base is the one thing that he can do instead of falling.
bool clings_to_base(const State& state, Keys keys) {
  const Board& board = state.board;
  return is_move(keys) &&
         board[board.next_to(state.murphy, direction_in(keys))] == Cell{Kind::base};
}

void begin_planting(State& state) {
  if (state.red_disks == 0 || state.planted_frames_left > 0 || !state.keys_released) return;
  state.task = {.deed = Deed::plant, .object = Kind::red_disk};
  state.board.set_phase(state.murphy, pose::planting);
  state.planted_cell = state.murphy;
}

void choose(State& state, Keys keys, Events& events) {
  const bool is_pulled = is_pulled_down(state);
  if (keys != Keys::space || is_pulled) state.keys_released = keys == Keys::none;
  if (is_pulled && !clings_to_base(state, keys)) keys = Keys::down;

  if (is_move(keys)) {
    Choice(state, direction_in(keys), events).move();
  } else if (is_snap(keys)) {
    Choice(state, direction_in(keys), events).snap();
  } else if (keys == Keys::space) {
    begin_planting(state);
  }
}

}  // namespace

void take_murphys_turn(State& state, Keys keys, Events& events) {
  state.last_cell = state.murphy;
  if (state.task.deed == Deed::none) choose(state, keys, events);
  if (state.task.deed != Deed::none) go_on_with_task(state, keys, events);
}

}  // namespace quartet::supaplex::classic
