#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/adapters/scenes.h"
#include "games/supaplex/levels/classic_moves.h"
#include "games/supaplex/levels/classic_tiles.h"
#include "games/supaplex/levels/moves.h"
#include "games/supaplex/solver/puzzles.h"
#include "run/script.h"

namespace quartet::supaplex {
namespace classic {
namespace {

Keys keys_for(Wish wish) {
  if (wish.way) return (wish.snaps ? snap_keys : move_keys)[*wish.way];
  return wish.snaps ? Keys::space : Keys::none;
}

// When several directions are held, the original takes the one with the highest code.
template <Direction Way>
void add_direction(Input& input) {
  const bool snaps = input.keys == Keys::space || is_snap(input.keys);
  const Keys added = keys_for({Way, snaps});
  input.keys = input.keys == Keys::space ? added : std::max(input.keys, added);
}

void add_snap(Input& input) {
  if (is_move(input.keys)) input.keys = snap_keys[direction_in(input.keys)];
  if (input.keys == Keys::none) input.keys = Keys::space;
}

ExitProof proof_in(const State& state) {
  if (state.outcome != Outcome::won) return {};
  return {state.tick - 1, fmt::format("{:08X}", hash_of_board(state.board))};
}

// Markers show as empty, and flames as 'X'.
char glyph_in_summary(Cell cell) {
  if (is_marker(cell)) return glyph::empty;
  if (cell.kind == Kind::flame) return 'X';
  return cell.kind > Kind::invisible_wall ? unseen_glyph : glyph_of(cell.kind);
}

Rows rows_of(const Board& board) {
  Rows rows(board.size.height);
  for (int index = board.first(); index < board.end(); ++index)
    rows[board.place_of(index).y] += glyph_in_summary(board[index]);
  return rows;
}

class Adapter : public RulesAdapter {
 public:
  const RulesInfo& info() const override { return Rules::info; }
  SimulationPtr start(const Level& level, int version) const override {
    return quartet::start<Rules>(setup_of(level), version);
  }
  Level level_of(const Simulation& simulation) const override {
    return classic::level_of(as<Rules>(simulation).setup());
  }

  Result<InputSource> read_script(const TextFile& script) const override {
    static constexpr std::array<ScriptAction<Input>, 5> actions{{
        {"up", add_direction<Direction::up>},
        {"down", add_direction<Direction::down>},
        {"left", add_direction<Direction::left>},
        {"right", add_direction<Direction::right>},
        {"snap", add_snap},
    }};
    return quartet::read_script<Rules>(script, actions).map(inputs_from<Rules>);
  }
  Result<std::string> read_moves(const TextFile& text) const override {
    return supaplex::read_moves(text, parse_moves);
  }
  InputSource play_moves(std::string moves) const override {
    return inputs_from<Rules>(classic::play_moves(std::move(moves)));
  }
  std::optional<InputCode> surrender() const override {
    return code_of(Input{Keys::demo_over}, all_fields);
  }
  std::string moves_of(const Level& /*level*/, const InputLog& inputs) const override {
    return classic::moves_of(inputs);
  }

  Verdict verify(const Level& level) const override {
    State end = Rules::start(setup_of(level));
    make_moves(end, level.solution);
    const bool is_won = end.outcome == Outcome::won;
    std::string remark = fmt::format("Murphy enters the exit in frame {}", end.tick - 1);
    if (!is_won) {
      remark =
          end.murphy_alive()
              ? fmt::format("the demo ends at frame {} short of the exit, with {} of {} infotrons",
                            end.tick, end.collected, end.needed)
              : fmt::format("Murphy is gone by frame {}", end.tick);
    }
    return {.passed = is_won, .remark = remark, .proof = proof_in(end)};
  }

  std::unique_ptr<Solver> make_solver(const Simulation& from) const override {
    return solver_for(as<Rules>(from).state());
  }

  void describe(const Simulation& simulation, nlohmann::ordered_json& summary) const override {
    const State& state = as<Rules>(simulation).state();
    summary["collected"] = state.collected;
    summary["needed"] = state.needed;
    summary["grid"] = rows_of(state.board);
    summary["outlook"] = outlook_name(outlook_of(state));
    summary["red_disks"] = state.red_disks;
    summary["gravity"] = state.switches.gravity;
    summary["board_hash"] = fmt::format("{:08X}", hash_of_board(state.board));
    if (const auto frame = proof_in(state).exit_frame) summary["exit_frame"] = *frame;
  }

  bool is_ready(const Simulation& simulation) const override {
    return as<Rules>(simulation).state().task.deed == Deed::none;
  }
  InputCode input_for(Wish wish) const override {
    return code_of(Input{keys_for(wish)}, all_fields);
  }
  Wish wish_in(InputCode input) const override {
    const Keys keys = input_of<Input>(input, all_fields).keys;
    if (is_move(keys) || is_snap(keys)) return {direction_in(keys), is_snap(keys)};
    return {.snaps = keys == Keys::space};
  }
  Point hero_cell(const Simulation& simulation) const override {
    const State& state = as<Rules>(simulation).state();
    return state.board.place_of(state.murphy);
  }
  void fill(Scene& scene, const Scene* before, const Simulation& simulation) const override {
    fill_scene(scene, before, as<Rules>(simulation));
  }
};

}  // namespace
}  // namespace classic

ExitProof classic_proof_in(const Simulation& ended) {
  return classic::proof_in(as<classic::Rules>(ended).state());
}

const RulesAdapter& classic_adapter() {
  static const classic::Adapter adapter;
  return adapter;
}

}  // namespace quartet::supaplex
