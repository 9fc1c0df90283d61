#pragma once

#include <array>
#include <ranges>
#include <span>

#include "app/games.h"
#include "model/game.h"
#include "run/replay_cursor.h"
#include "run/simulation_of.h"
#include "store/replays.h"
#include "support/checks.h"
#include "text/json.h"

// The contract that every version of every rule set must keep. A game instantiates the suite with a
// struct that has:
//
//   using Rules;
//   static const Game& game();
//   static Setup any_setup(Random&);
//   static void vary(Setup&, Random&);  // Optional: changes a setup after it was tuned.
//   static Input any_input(Random&);
//   static constexpr int ticks;  // How long a run must be for things to happen in it.

namespace quartet {

template <class Subject>
class Contract : public testing::Test {
 protected:
  using Tested = typename Subject::Rules;
  using Inputs = std::vector<typename Tested::Input>;

  static RuleSets rule_sets() { return Subject::game().rule_sets; }
  static const auto& state_of(const Simulation& simulation) {
    return as<Tested>(simulation).state();
  }

  static bool are_equal(const quartet::Run& one, const quartet::Run& other) {
    const auto& first = as<Tested>(one.simulation());
    const auto& second = as<Tested>(other.simulation());
    return first.setup() == second.setup() && first.state() == second.state() &&
           one.inputs() == other.inputs() && one.flags() == other.flags();
  }

  static quartet::Run saved_and_loaded(const quartet::Run& run) {
    const std::string file = save_to_json(run.save(0)).dump();
    return must(quartet::Run::load(must(parse_json(file).and_then(save_from_json)), rule_sets()));
  }

  static quartet::Run any_new_run(Random& random) {
    auto setup = Subject::any_setup(random);
    const int version = random.between(1, Tested::info.latest_version);
    setup = with_version<Tested>(setup, version);
    if constexpr (requires { Subject::vary(setup, random); }) Subject::vary(setup, random);
    return quartet::Run(SimulationOf<Tested>::start(setup));
  }

  static Inputs any_inputs(Random& random) {
    Inputs inputs;
    while (std::ssize(inputs) < Subject::ticks) {
      const auto input = Subject::any_input(random);
      inputs.insert(inputs.end(), random.between(1, 25), input);
    }
    return inputs;
  }

  static void step(quartet::Run& run, typename Tested::Input input) {
    run.step(code_of(input, run.simulation().version()));
  }

  static quartet::Run played(quartet::Run run, std::span<const typename Tested::Input> inputs) {
    for (const auto& input : inputs) step(run, input);
    return run;
  }

  static quartet::Run any_run(Random& random) {
    const quartet::Run fresh = any_new_run(random);
    const Inputs inputs = any_inputs(random);
    return played(fresh, std::span(inputs).first(random.below(Subject::ticks)));
  }

  static void draw(const quartet::Run& run) {
    static const Translator tr(languages.front());
    Canvas canvas(LeastSize().wide);
    frontend_of(all_frontends(), Subject::game())
        .make_view(run.simulation())
        ->draw({canvas, tr}, canvas.bounds(), run.simulation(), 0);
  }
};

TYPED_TEST_SUITE_P(Contract);

TYPED_TEST_P(Contract, SameInputsGiveTheSameHashOnEveryTick) {
  using R = typename TypeParam::Rules;
  for_any_seed([&](Random& random) {
    Run first = this->any_new_run(random);
    Run second = first.again();
    for (const auto& input : this->any_inputs(random)) {
      this->step(first, input);
      this->step(second, input);
      RC_ASSERT(as<R>(first.simulation()).events() == as<R>(second.simulation()).events());
      RC_ASSERT(this->state_of(first.simulation()) == this->state_of(second.simulation()));
    }
    RC_ASSERT(first.simulation().hash() == second.simulation().hash());
  });
}

TYPED_TEST_P(Contract, ASaveFromAnyTickLoadsEqualAndGoesOnTheSame) {
  for_any_seed([&](Random& random) {
    const Run run = this->any_run(random);
    const Run loaded = this->saved_and_loaded(run);
    RC_ASSERT(this->are_equal(loaded, run));
    const auto inputs = this->any_inputs(random);
    RC_ASSERT(this->are_equal(this->played(loaded, inputs), this->played(run, inputs)));
  });
}

TYPED_TEST_P(Contract, AReplayVerifiesAndAnyTickOfItCanBeSought) {
  for_any_seed([&](Random& random) {
    Run run = this->any_new_run(random);
    std::vector states{this->state_of(run.simulation())};
    for (const auto& input : this->any_inputs(random)) {
      this->step(run, input);
      states.push_back(this->state_of(run.simulation()));
    }
    const Replay replay = must(parse_replay({"replay", print_replay(run.replay(0))}));
    auto cursor = must(ReplayCursor::open(replay, this->rule_sets()));
    while (cursor.index()) {
    }
    RC_ASSERT(!cursor.mismatch());
    for (int seek = 0; seek < 4; ++seek) {
      const int tick = random.between(0, static_cast<int>(cursor.length()));
      cursor.seek(tick);
      RC_ASSERT(this->state_of(cursor.simulation()) == states[tick]);
    }
  });
}

TYPED_TEST_P(Contract, AnyMixOfPlaySaveLoadRewindAndSeekEndsAsTheFinalInputsDoStraightThrough) {
  for_any_seed([&](Random& random) {
    const Run fresh = this->any_new_run(random);
    Run run = fresh;
    typename TestFixture::Inputs final_inputs;
    for (int turn = 0; turn < 8; ++turn) {
      const Ticks earlier = random.between(0, static_cast<int>(run.status().ticks));
      switch (turn % 2 == 0 ? 0 : random.between(1, 3)) {
        case 0:
          for (const auto& input :
               this->any_inputs(random) | std::views::take(TypeParam::ticks / 2)) {
            this->step(run, input);
            final_inputs.push_back(input);
          }
          break;
        case 1: run = this->saved_and_loaded(run); break;
        case 2:
          while (run.index()) {
          }
          run.rewind_to(std::min(earlier + 1, run.status().ticks));
          run.rewind_to(earlier);
          break;
        default: {
          auto cursor = must(ReplayCursor::open(run.replay(0), this->rule_sets()));
          cursor.seek(earlier);
          run = cursor.take_over();
          run.flags() = {};
        }
      }
      final_inputs.resize(run.status().ticks);
    }
    RC_ASSERT(this->are_equal(run, this->played(fresh, final_inputs)));
  });
}

// A replay's file can hold any code, and so an input that no controls would give.
TYPED_TEST_P(Contract, AnyInputCodeIsSafeToPlay) {
  using R = typename TypeParam::Rules;
  using Input = typename R::Input;
  for_any_seed([&](Random& random) {
    constexpr std::array<std::uint64_t, 4> extremes{0, 1ULL << 31U, (1ULL << 31U) - 1, ~0ULL};
    Run run = this->any_new_run(random);
    const int version = run.simulation().version();
    RC_ASSERT(input_of<Input>(no_input, version) == Input{});
    for (int tick = 0; tick < 100; ++tick) {
      const std::uint64_t number = extremes[random.below(extremes.size())] << random.below(8);
      const auto input = input_of<Input>(number + random.below(256), version);
      RC_ASSERT(input_of<Input>(code_of(input, version), version) == input);
      this->step(run, input);
    }
    RC_ASSERT(error_of(R::check(this->state_of(run.simulation()))) == "no error");
  });
}

TYPED_TEST_P(Contract, RandomInputBreaksNoInvariantAndAnEndedGameStandsStill) {
  using R = typename TypeParam::Rules;
  for_any_seed([&](Random& random) {
    SimulationPtr simulation = this->any_new_run(random).simulation().clone();
    RC_ASSERT(error_of(R::check(as<R>(*simulation).setup())) == "no error");
    for (const auto& input : this->any_inputs(random)) {
      const auto before = this->state_of(*simulation);
      simulation->step(code_of(input, simulation->version()));
      const auto& state = this->state_of(*simulation);
      RC_ASSERT(error_of(R::check(state)) == "no error");
      if (R::status(before).outcome == Outcome::playing) {
        RC_ASSERT(R::status(state).ticks == R::status(before).ticks + 1);
      } else {
        RC_ASSERT(state == before);
      }
    }
  });
}

// Any crash here, or under the sanitizers any overflow, is a hole in the rules' `check`.
TYPED_TEST_P(Contract, ASaveWithAnyNumberChangedIsRefusedOrSafeToPlay) {
  using R = typename TypeParam::Rules;
  constexpr std::array<std::int64_t, 7> odd_numbers{-2147483648, -1, 0, 1, 255, 70000, 2147483647};
  int refused = 0;
  for_any_seed([&](Random& random) {
    const Save valid = this->any_run(random).save(0);
    for (int attempt = 0; attempt < 8; ++attempt) {
      Save changed = valid;
      SharedJson& part = attempt == 0 ? changed.replay.setup : changed.state;
      const auto edited = std::make_shared<Json>(*part);
      part = edited;
      Json* field = edited.get();
      while (field->is_structured() && !field->empty()) {
        field = &*std::next(field->begin(), random.below(static_cast<int>(field->size())));
      }
      *field = odd_numbers[random.below(odd_numbers.size())];
      // A forger would make the claims agree with the state.
      if (typename R::State state;
          read_json(*changed.state, state, changed.replay.rules) && R::check(state))
        changed.replay.result = R::status(state);
      changed.replay.inputs.reset();
      const auto loaded = Run::load(changed, this->rule_sets());
      if (!loaded) {
        ++refused;
        continue;
      }
      const Run& run = *loaded;
      if (attempt < 3) this->draw(run);
      const auto inputs = this->any_inputs(random);
      this->played(run, std::span(inputs).first(60));
      this->played(Run(run.simulation().restart(changed.replay.rules, std::nullopt)),
                   std::span(inputs).first(60));
    }
  });
  EXPECT_GT(refused, 0);
}

REGISTER_TYPED_TEST_SUITE_P(Contract, SameInputsGiveTheSameHashOnEveryTick,
                            ASaveFromAnyTickLoadsEqualAndGoesOnTheSame,
                            AReplayVerifiesAndAnyTickOfItCanBeSought,
                            AnyMixOfPlaySaveLoadRewindAndSeekEndsAsTheFinalInputsDoStraightThrough,
                            AnyInputCodeIsSafeToPlay,
                            RandomInputBreaksNoInvariantAndAnEndedGameStandsStill,
                            ASaveWithAnyNumberChangedIsRefusedOrSafeToPlay);

}  // namespace quartet
