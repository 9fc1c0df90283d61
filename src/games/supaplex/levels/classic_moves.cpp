#include "games/supaplex/levels/classic_moves.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "text/unicode.h"
#include "text/words.h"

namespace quartet::supaplex::classic {
namespace {

// In the order of `Keys`.
constexpr std::array<std::string_view, 16> key_names{".",  "U", "L",  "D",  "R",  "SU", "SL", "SD",
                                                     "SR", "P", "XA", "XB", "XC", "XD", "XE", "XF"};
constexpr int most_move_frames = 99'999;

struct Move {
  Keys keys = Keys::none;
  int frames = 0;  // 0 if the move has no number.
};

// Takes a move off the front of `text`, which is in upper case.
std::optional<Move> take_move(std::string_view& text) {
  std::string_view rest = text;
  Move move;
  for (; !rest.empty() && rest.front() >= '0' && rest.front() <= '9'; rest.remove_prefix(1)) {
    move.frames = 10 * move.frames + (rest.front() - '0');
    if (move.frames == 0 || move.frames > most_move_frames) return std::nullopt;
  }
  if (rest.starts_with(',')) {
    text = rest.substr(1);
    return Move{Keys::none, std::max(1, move.frames)};
  }
  for (std::size_t code = 0; code < key_names.size(); ++code) {
    if (!rest.starts_with(key_names[code])) continue;
    move.keys = static_cast<Keys>(code);
    if (move.frames == 0 && move.keys == Keys::none) move.frames = step_frames;
    text = rest.substr(key_names[code].size());
    return move;
  }
  return std::nullopt;
}

std::string print_moves(const std::vector<Move>& moves) {
  std::string text;
  for (const auto& [keys, frames] : moves)
    text.append(std::to_string(frames)).append(key_names[static_cast<int>(keys)]);
  return text;
}

void hold_longer(std::vector<Move>& moves, Keys keys) {
  if (moves.empty() || moves.back().keys != keys || moves.back().frames == most_move_frames)
    moves.push_back({keys});
  ++moves.back().frames;
}

class MovePlayer {
 public:
  explicit MovePlayer(std::string moves) : moves_(std::move(moves)) {}

  std::optional<Input> operator()(const State& state) {
    const bool is_busy = state.task.deed != Deed::none;
    if (stage_ == Stage::counting && move_.frames-- > 0) return Input{move_.keys};
    if (stage_ == Stage::doing && is_busy) return Input{move_.keys};
    if (stage_ != Stage::waiting) return next_move() ? (*this)(state) : std::nullopt;
    if (is_busy || (move_.keys == Keys::space && !state.keys_released)) return Input{};
    stage_ = Stage::doing;
    return Input{move_.keys};
  }

 private:
  enum class Stage : std::uint8_t { counting, waiting, doing };

  bool next_move() {
    std::string_view rest = std::string_view(moves_).substr(next_);
    const auto move = take_move(rest);
    next_ = moves_.size() - rest.size();
    move_ = move.value_or(Move{});
    stage_ = move && move->frames == 0 ? Stage::waiting : Stage::counting;
    return move.has_value();
  }

  std::string moves_;
  std::size_t next_ = 0;
  Move move_;
  Stage stage_ = Stage::counting;
};

void play(State& state, std::string moves, const auto& on_frame) {
  MovePlayer player(std::move(moves));
  for (Events events; state.outcome == Outcome::playing; events.clear()) {
    const auto input = player(state);
    if (!input) break;
    on_frame(input->keys);
    Rules::step(state, *input, events);
  }
}

// Parses the moves, and gives each its length in frames. Lengths that the text leaves out are found
// by playing it.
std::vector<Move> counted_moves(const Setup& setup, const std::string& text) {
  std::vector<Move> moves;
  std::string_view rest = text;
  while (const auto move = take_move(rest)) moves.push_back(*move);
  if (std::ranges::count(moves, 0, &Move::frames) == 0) return moves;
  moves.clear();
  State state = Rules::start(setup);
  play(state, text, [&](Keys keys) { hold_longer(moves, keys); });
  return moves;
}

// A demo's byte has the keys in its low four bits, and one less than the frames in its high four.
constexpr int frames_in_a_byte = 16;

}  // namespace

Result<std::string> parse_moves(const Line& line, std::string_view text) {
  std::string upper(text);
  for (char& letter : upper) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
  }
  for (std::string_view rest = upper; !trim(rest).empty();) {
    rest.remove_prefix(rest.find_first_not_of(" \t"));
    if (take_move(rest)) continue;
    const std::string_view wrong = text.substr(text.size() - rest.size());
    return fail_at(line, wrong,
                   "no move starts with {}; the moves are {}, each with a number up to {} or none",
                   quote(split_words(wrong).front()), "U D L R SU SD SL SR P . ,",
                   most_move_frames);
  }
  std::erase_if(upper, [](char letter) { return letter == ' ' || letter == '\t'; });
  return upper;
}

std::vector<std::string> in_lines(std::string_view moves, std::size_t length) {
  std::vector<std::string> lines;
  bool had_number = false;
  for (std::string_view rest = moves; take_move(rest); moves = rest) {
    if (lines.empty() || lines.back().size() >= length) lines.emplace_back();
    const bool has_number = moves.front() >= '0' && moves.front() <= '9';
    if ((std::exchange(had_number, has_number) || has_number) && !lines.back().empty())
      lines.back() += ' ';
    lines.back() += moves.substr(0, moves.size() - rest.size());
  }
  return lines;
}

Pilot<Rules> play_moves(std::string moves) { return MovePlayer(std::move(moves)); }

void make_moves(State& state, std::string moves) {
  play(state, std::move(moves), [](Keys /*keys*/) {});
}

std::string moves_of(const InputLog& inputs) {
  std::vector<Move> moves;
  for (Ticks tick = 0; tick < inputs.length(); ++tick) {
    const Keys keys = input_of<Input>(inputs.at(tick), all_fields).keys;
    if (keys != Keys::demo_over) hold_longer(moves, keys);
  }
  return print_moves(moves);
}

// Only a full byte is joined to the next, so that `demo_of` splits them in the same places.
std::string moves_of_demo(std::string_view bytes) {
  std::vector<Move> moves;
  for (const char each : bytes) {
    const auto byte = static_cast<unsigned char>(each);
    const auto keys = static_cast<Keys>(byte % 16);
    const bool joins = !moves.empty() && moves.back().keys == keys &&
                       moves.back().frames % frames_in_a_byte == 0 &&
                       moves.back().frames + frames_in_a_byte <= most_move_frames;
    if (!joins) moves.push_back({keys});
    moves.back().frames += byte / 16 + 1;
  }
  return print_moves(moves);
}

std::string demo_of(const Setup& setup, const std::string& moves) {
  std::string bytes;
  for (auto [keys, frames] : counted_moves(setup, moves)) {
    // A full byte of code 15 would be the end mark.
    const int code = static_cast<int>(keys);
    const int most = code == 15 ? frames_in_a_byte - 1 : frames_in_a_byte;
    for (; frames > 0; frames -= most)
      bytes += static_cast<char>(16 * (std::min(frames, most) - 1) + code);
  }
  return bytes;
}

}  // namespace quartet::supaplex::classic
