#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "model/fairness.h"
#include "shell/play/play_screen.h"
#include "shell/scores/end_screen.h"
#include "text/json.h"

// A tiny game for the tests of rule versions: a marble rolls right to its goal.

namespace quartet::marble {

/// The rules as a first release had them. They know nothing of version 2.
struct Released {
  struct Setup {
    std::uint32_t seed = 1;
    int rules = 1;
    bool operator==(const Setup&) const = default;
    static void fields(auto& self, auto&& field) { field("seed", self.seed); }
  };
  struct State {
    Ticks tick = 0;
    int x = 0;
    bool operator==(const State&) const = default;
    static void fields(auto& self, auto&& field) {
      field("tick", self.tick);
      field("x", self.x);
    }
  };
  struct Input {
    bool right = false;
    bool left = false;
    bool operator==(const Input&) const = default;
    static void fields(auto& self, auto&& field) {
      field("right", self.right);
      field("left", self.left);
    }
  };
  using Event = int;

  static constexpr RulesInfo info{.game = "marble"};
  static constexpr int goal = 600;

  static State start(const Setup& /*setup*/) { return {}; }
  static void step(State& state, Input input, std::vector<Event>& /*events*/) {
    ++state.tick;
    state.x += (input.right ? 1 : 0) - (input.left ? 1 : 0);
  }
  static Status status(const auto& state) {
    return {state.tick, state.x >= goal ? Outcome::won : Outcome::playing, 1, std::max(0, state.x)};
  }
  static Result<> check(const auto& /*setup_or_state*/) { return {}; }
};

/// The rules of the next release. Version 2 rolls faster, and adds a boost. Each new field is put
/// first, where it would do most harm to version 1's hashes and input codes.
struct Rules {
  struct Setup {
    std::uint32_t seed = 1;
    int speed = 1;
    int rules = 1;
    bool operator==(const Setup&) const = default;
    static void fields(auto& self, auto&& field) {
      field("speed", self.speed, Since{2});
      field("seed", self.seed);
    }
  };
  struct State {
    Ticks tick = 0;
    int x = 0;
    int speed = 1;
    bool operator==(const State&) const = default;
    static void fields(auto& self, auto&& field) {
      field("speed", self.speed, Since{2});
      field("tick", self.tick);
      field("x", self.x);
    }
  };
  struct Input {
    bool right = false;
    bool left = false;
    bool boost = false;
    bool operator==(const Input&) const = default;
    static void fields(auto& self, auto&& field) {
      field("boost", self.boost, Since{2});
      field("right", self.right);
      field("left", self.left);
    }
  };
  using Event = int;

  static constexpr RulesInfo info{.game = "marble", .latest_version = 2};

  static void tune(Setup& setup) { setup.speed = setup.rules == 1 ? 1 : 2; }
  static State start(const Setup& setup) { return {.speed = setup.speed}; }
  static void step(State& state, Input input, std::vector<Event>& /*events*/) {
    ++state.tick;
    state.x +=
        state.speed * ((input.right ? 1 : 0) - (input.left ? 1 : 0)) + (input.boost ? 10 : 0);
  }
  static Status status(const State& state) { return Released::status(state); }
  static Result<> check(const auto& /*setup_or_state*/) { return {}; }
};

/// A second rule set of the same game, with a tick rate of its own.
struct SlowRules : Rules {
  static constexpr RulesInfo info{.game = "marble", .name = "slow", .tick_rate = 35};
};

/// What the view was last shown. Times are in the rules' ticks.
struct Seen {
  double time = 0;
  int reactions = 0;
  int effect_ticks = 0;
  std::optional<Status> ghost;
};

class View : public GameView {
 public:
  explicit View(Seen& seen) : seen_(seen) {}

  void react(const Simulation& /*simulation*/, Mixer& /*mixer*/) override { ++seen_.reactions; }
  void cut_to(const Simulation& /*simulation*/) override {}
  void tick() override { ++seen_.effect_ticks; }
  void draw(const Painter& /*painter*/, Rect /*room*/, const Simulation& simulation,
            float progress) const override {
    seen_.time = static_cast<double>(simulation.status().ticks) + progress;
  }
  void show_ghost(const Simulation* ghost) override {
    if (ghost != nullptr) seen_.ghost = ghost->status();
  }

 private:
  Seen& seen_;
};

class Controls : public GameControls {
 public:
  void on_action(ActionEvent event) override {
    const bool is_down = event.phase != ActionEvent::Phase::released;
    if (event.action == action::right) held_.right = is_down;
    if (event.action == action::up) held_.boost = is_down;
  }
  InputCode next_input(const Simulation& simulation, int /*player*/) override {
    return code_of(held_, simulation.version());
  }
  void reset(const Run& /*run*/) override { held_ = {}; }

 private:
  Rules::Input held_;
};

inline constexpr MenuLook look{[](Canvas& /*canvas*/, Ticks /*time*/) {}};

inline Go show_end_screen(Context& context, PlayScreen& play) {
  return Go::replace(play, make_end_screen(context, play.frontend(), play.record<TableRecord>(),
                                           look, play.play_again()));
}

class RollScreen : public PlayScreen {
 public:
  RollScreen(Context& context, const Frontend& frontend, KeptRun kept)
      : PlayScreen(context, frontend, std::move(kept), std::make_unique<Controls>(), {},
                   show_end_screen) {}

  const Bindings& bindings() const override { return bindings_; }

 private:
  Bindings bindings_ = directions_and({pause_binding(), rewind_binding()});
};

class StillPicture : public AttractMode {
  void tick() override {}
  void draw(Canvas& /*canvas*/, Rect /*screen*/) const override {}
};

/// The game as a release with these rule sets has it. `--mode slow` plays `SlowRules`.
template <GameRules First, GameRules... Others>
class Marble : public Game, public Frontend {
 public:
  Marble()
      : Game({.full_name = Phrase("Level"),
              .rule_sets = rule_sets_for<First, Others...>,
              .own_options = {Option::mode},
              .boards = {{{First::info, "scores"}, Phrase("High scores")}}}),
        Frontend({.game = *this, .theme = style::default_theme}) {}

  Result<SimulationPtr> deal(const SetupOptions& options) const override {
    if (options.mode == "slow") return options.start<SlowRules>(Rules::Setup{});
    return options.start<First>(typename First::Setup{options.seed.value_or(default_seed)});
  }
  Result<InputSource> make_pilot(const SetupOptions& /*setup*/,
                                 const PilotOptions& /*pilot*/) const override {
    return [](const Simulation& simulation) {
      return code_of(Rules::Input{.right = true}, simulation.version());
    };
  }
  void describe(const Simulation& /*simulation*/,
                nlohmann::ordered_json& /*summary*/) const override {}

  const Sprite& marquee(Language /*language*/) const override { return end_banner(true); }
  std::unique_ptr<AttractMode> attract_mode() const override {
    return std::make_unique<StillPicture>();
  }
  std::unique_ptr<GameView> make_view(const Simulation& /*simulation*/) const override {
    return std::make_unique<View>(seen);
  }

  std::unique_ptr<Screen> main_menu(Context& context) const override {
    return make_high_scores_screen(context, *this, boards, look);
  }
  std::unique_ptr<Screen> play(Context& context, KeptRun kept) const override {
    return std::make_unique<RollScreen>(context, *this, std::move(kept));
  }
  bool deals(const Simulation& start, RunFlags flags) const override {
    return matches_deal(*this, start, start.clone(), flags);
  }

  mutable Seen seen;
};

}  // namespace quartet::marble
