#include "games/supaplex/levels/moves.h"

#include <utility>

#include "text/unicode.h"

namespace quartet::supaplex {
namespace {

// The first four are in the order of `Direction`.
constexpr std::string_view move_letters = "URDL.,";
constexpr std::string_view lower_move_letters = "urdl.,";

class MovePlayer {
 public:
  explicit MovePlayer(std::string moves) : moves_(std::move(moves)) {}

  std::optional<Input> operator()(const State& state) {
    // Only the state after a letter's first tick tells whether it pushed.
    const Cell hero = state.grid[state.hero];
    if (hero.motion == Motion::push && hero.timer == push_ticks) idle_ticks_ = push_ticks - 1;

    if (idle_ticks_ > 0) {
      --idle_ticks_;
      return Input{};
    }
    if (next_ == moves_.size()) return std::nullopt;
    const char letter = moves_[next_++];
    if (letter != ',') idle_ticks_ = move_ticks - 1;
    if (letter == ',' || letter == '.') return Input{};
    return Input::hold(static_cast<Direction>(move_letters.find(letter)));
  }

 private:
  std::string moves_;
  std::size_t next_ = 0;
  int idle_ticks_ = 0;
};

}  // namespace

Result<std::string> parse_moves(const Line& line, std::string_view text) {
  std::string moves;
  for (; !text.empty(); text.remove_prefix(1)) {
    const char letter = text.front();
    if (letter == ' ' || letter == '\t') continue;
    const auto index = std::min(move_letters.find(letter), lower_move_letters.find(letter));
    if (index == std::string_view::npos) {
      return fail_at(line, text, "{} is not a move; the moves are U D L R . and ,",
                     describe_character(decode_utf8(text).front()));
    }
    moves += move_letters[index];
  }
  return moves;
}

Result<std::string> read_moves(const TextFile& text, decltype(parse_moves)* parse) {
  return parse_file(text, [&](const std::vector<Line>& lines) -> Result<std::string> {
    std::string moves;
    for (const Line& line : lines) {
      const auto more = parse(line, line.text);
      if (!more) return pass_on(more);
      moves += *more;
    }
    return moves;
  });
}

Pilot<Rules> play_moves(std::string moves) { return MovePlayer(std::move(moves)); }

std::string moves_of(const Setup& setup, const InputLog& inputs) {
  State state = Rules::start(setup);
  std::string moves;
  int waited_ticks = 0;
  for (Ticks tick = 0; tick < inputs.length(); ++tick) {
    const auto input = input_of<Input>(inputs.at(tick), setup.rules);
    const bool was_ready = hero_ready(state);
    const Point hero_before = state.hero;
    Events events;
    Rules::step(state, input, events);
    if (state.hero != hero_before || state.outcome == Outcome::won) {
      moves.append(waited_ticks / move_ticks, '.').append(waited_ticks % move_ticks, ',');
      moves += move_letters[static_cast<int>(input.direction)];
      waited_ticks = 0;
    } else if (was_ready) {
      ++waited_ticks;
    }
  }
  return moves;
}

bool make_move(State& state, char letter) {
  MovePlayer player({letter});
  const Point hero_before = state.hero;
  Events events;
  while (const auto input = player(state)) {
    Rules::step(state, *input, events);
    if (state.outcome != Outcome::playing) break;
    if (input->held && state.hero == hero_before) return false;
  }
  return true;
}

State state_after(const Setup& setup, std::string moves) {
  State state = Rules::start(setup);
  MovePlayer player(std::move(moves));
  Events events;
  while (state.outcome == Outcome::playing) {
    const auto input = player(state);
    if (!input) break;
    events.clear();
    Rules::step(state, *input, events);
  }
  return state;
}

}  // namespace quartet::supaplex
