#include <array>
#include <nlohmann/json.hpp>

#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/adapters/scenes.h"
#include "games/supaplex/levels/moves.h"
#include "games/supaplex/solver/puzzles.h"
#include "run/script.h"

namespace quartet::supaplex {
namespace {

class StandardAdapter : public RulesAdapter {
 public:
  const RulesInfo& info() const override { return Rules::info; }
  SimulationPtr start(const Level& level, int version) const override {
    return quartet::start<Rules>(level.setup, version);
  }
  Level level_of(const Simulation& simulation) const override {
    return {as<Rules>(simulation).setup()};
  }

  Result<InputSource> read_script(const TextFile& script) const override {
    static constexpr std::array<ScriptAction<Input>, 4> actions{{
        {"up", [](Input& input) { input = Input::hold(Direction::up); }},
        {"down", [](Input& input) { input = Input::hold(Direction::down); }},
        {"left", [](Input& input) { input = Input::hold(Direction::left); }},
        {"right", [](Input& input) { input = Input::hold(Direction::right); }},
    }};
    return quartet::read_script<Rules>(script, actions).map(inputs_from<Rules>);
  }
  Result<std::string> read_moves(const TextFile& text) const override {
    return supaplex::read_moves(text);
  }
  InputSource play_moves(std::string moves) const override {
    return inputs_from<Rules>(supaplex::play_moves(std::move(moves)));
  }
  std::string moves_of(const Level& level, const InputLog& inputs) const override {
    return supaplex::moves_of(level.setup, inputs);
  }

  Verdict verify(const Level& level) const override {
    const State end = state_after(level.setup, level.solution);
    if (end.outcome == Outcome::won) return {true, fmt::format("won in {} ticks", end.tick)};
    if (!end.hero_alive()) return {false, fmt::format("the hero is gone by tick {}", end.tick)};
    return {false,
            fmt::format("the solution ends at tick {} short of the exit, with {} of {} electrons",
                        end.tick, end.collected, end.needed)};
  }

  std::unique_ptr<Solver> make_solver(const Simulation& from) const override {
    return solver_for(as<Rules>(from).state());
  }

  void describe(const Simulation& simulation, nlohmann::ordered_json& summary) const override {
    const State& state = as<Rules>(simulation).state();
    summary["collected"] = state.collected;
    summary["needed"] = state.needed;
    summary["grid"] = state.grid.rows();
    summary["outlook"] = outlook_name(outlook_of(state));
  }

  bool is_ready(const Simulation& simulation) const override {
    return hero_ready(as<Rules>(simulation).state());
  }
  InputCode input_for(Wish wish) const override {
    return wish.way ? code_of(Input::hold(*wish.way), all_fields) : no_input;
  }
  Wish wish_in(InputCode input) const override {
    const auto [held, direction] = input_of<Input>(input, all_fields);
    return held ? Wish{direction} : Wish{};
  }
  Point hero_cell(const Simulation& simulation) const override {
    return as<Rules>(simulation).state().hero;
  }
  void fill(Scene& scene, const Scene* before, const Simulation& simulation) const override {
    fill_scene(scene, before, as<Rules>(simulation));
  }
};

}  // namespace

const RulesAdapter& standard_adapter() {
  static const StandardAdapter adapter;
  return adapter;
}

}  // namespace quartet::supaplex
