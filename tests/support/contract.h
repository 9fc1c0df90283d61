#pragma once

#include <array>
#include <ranges>
#include <span>

#include "core/hash.h"
#include "run/reel.h"
#include "store/replays.h"
#include "support/checks.h"
#include "ui/painter.h"

// What every game's rules must keep to. A game instantiates the suite with a struct that has:
//
//   using Rules, View;
//   static Setup any_setup(Random&);
//   static Input any_input(Random&);
//   static constexpr int ticks;  // How long a run must be for things to happen in it.

namespace quartet {

template <GameRules R>
Run<R> saved_and_loaded(const Run<R>& run) {
  const std::string file = save_to_json(run.save(0)).dump();
  return must(parse_json(file).and_then(save_from_json).and_then(Run<R>::load));
}

template <class Subject>
class Contract : public testing::Test {
 protected:
  using Tested = typename Subject::Rules;
  using Inputs = std::vector<typename Tested::Input>;

  static Inputs any_inputs(Random& random) {
    Inputs inputs;
    while (std::ssize(inputs) < Subject::ticks) {
      const auto input = Subject::any_input(random);
      inputs.insert(inputs.end(), random.between(1, 25), input);
    }
    return inputs;
  }

  static quartet::Run<Tested> played(quartet::Run<Tested> run,
                                     std::span<const typename Tested::Input> inputs) {
    for (const auto& input : inputs) run.step(input);
    return run;
  }

  static quartet::Run<Tested> any_run(Random& random) {
    const quartet::Run<Tested> fresh(Subject::any_setup(random));
    const Inputs inputs = any_inputs(random);
    return played(fresh, std::span(inputs).first(random.below(Subject::ticks)));
  }

  static void draw(const quartet::Run<Tested>& run) {
    static const Translator tr(languages.front());
    Canvas canvas(stage.size());
    typename Subject::View(run.setup()).draw({canvas, tr}, run.state());
  }
};

TYPED_TEST_SUITE_P(Contract);

TYPED_TEST_P(Contract, SameInputsGiveTheSameHashOnEveryTick) {
  for_any_seed([&](Random& random) {
    Run<typename TypeParam::Rules> first(TypeParam::any_setup(random));
    Run<typename TypeParam::Rules> second(first.setup());
    for (const auto& input : this->any_inputs(random)) {
      RC_ASSERT(first.step(input) == second.step(input));
      RC_ASSERT(first.state() == second.state());
    }
    RC_ASSERT(hash_of(first.state()) == hash_of(second.state()));
  });
}

TYPED_TEST_P(Contract, ASaveFromAnyTickLoadsEqualAndGoesOnTheSame) {
  using R = typename TypeParam::Rules;
  for_any_seed([&](Random& random) {
    const Run<R> run = this->any_run(random);
    const Run<R> loaded = saved_and_loaded(run);
    RC_ASSERT(loaded == run);
    const auto inputs = this->any_inputs(random);
    RC_ASSERT(this->played(loaded, inputs) == this->played(run, inputs));
  });
}

TYPED_TEST_P(Contract, AReplayVerifiesAndAnyTickOfItCanBeSought) {
  using R = typename TypeParam::Rules;
  for_any_seed([&](Random& random) {
    Run<R> run(TypeParam::any_setup(random));
    std::vector<typename R::State> states{run.state()};
    for (const auto& input : this->any_inputs(random)) {
      run.step(input);
      states.push_back(run.state());
    }
    auto reel = must(parse_replay({"replay", print_replay(run.replay(0))}).and_then(Reel<R>::open));
    while (reel.index()) {
    }
    RC_ASSERT(!reel.mismatch());
    for (int seek = 0; seek < 4; ++seek) {
      const int tick = random.between(0, static_cast<int>(reel.length()));
      reel.seek(tick);
      RC_ASSERT(reel.state() == states[tick]);
    }
  });
}

TYPED_TEST_P(Contract, AnyMixOfPlaySaveLoadRewindAndSeekEndsAsTheFinalInputsDoStraightThrough) {
  using R = typename TypeParam::Rules;
  for_any_seed([&](Random& random) {
    const Run<R> fresh(TypeParam::any_setup(random));
    Run<R> run = fresh;
    History<R> history(run.setup());
    typename TestFixture::Inputs final_inputs;
    for (int deed = 0; deed < 8; ++deed) {
      const int earlier = random.between(0, static_cast<int>(run.status().ticks));
      switch (deed % 2 == 0 ? 0 : random.between(1, 3)) {
        case 0:
          for (const auto& input :
               this->any_inputs(random) | std::views::take(TypeParam::ticks / 2)) {
            run.step(input);
            final_inputs.push_back(input);
          }
          break;
        case 1:
          run = saved_and_loaded(run);
          history = History<R>(run.setup());
          break;
        case 2: {
          const InputLog inputs = run.inputs().value_or(InputLog());
          while (history.index(inputs)) {
          }
          for (const int tick :
               {earlier + std::min(1, static_cast<int>(inputs.length()) - earlier), earlier})
            run.go_back_to(history.rewind_to(inputs, tick));
          break;
        }
        default: {
          auto reel = must(Reel<R>::open(run.replay(0)));
          reel.seek(earlier);
          run = reel.take_over();
          run.flags() = {};
          history = History<R>(run.setup());
        }
      }
      final_inputs.resize(run.status().ticks);
    }
    RC_ASSERT(run == this->played(fresh, final_inputs));
  });
}

// A replay file can hold any input code, including inputs that the controls never produce.
TYPED_TEST_P(Contract, AnyInputCodeIsSafeToPlay) {
  using R = typename TypeParam::Rules;
  for_any_seed([&](Random& random) {
    constexpr std::array<std::uint64_t, 4> extremes{0, 1ULL << 31U, (1ULL << 31U) - 1, ~0ULL};
    Run<R> run(TypeParam::any_setup(random));
    for (int tick = 0; tick < 100; ++tick) {
      const std::uint64_t number = extremes[random.below(extremes.size())] << random.below(8);
      const auto input = input_of<typename R::Input>(number + random.below(256));
      RC_ASSERT(input_of<typename R::Input>(code_of(input)) == input);
      run.step(input);
    }
    RC_ASSERT(error_of(R::check(run.state())) == "no error");
  });
}

TYPED_TEST_P(Contract, RandomInputBreaksNoInvariantAndAnEndedGameStandsStill) {
  using R = typename TypeParam::Rules;
  for_any_seed([&](Random& random) {
    const auto setup = TypeParam::any_setup(random);
    RC_ASSERT(error_of(R::check(setup)) == "no error");
    auto state = R::start(setup);
    std::vector<typename R::Event> events;
    for (const auto& input : this->any_inputs(random)) {
      const auto before = state;
      R::step(state, input, events);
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
    const Save sound = this->any_run(random).save(0);
    for (int attempt = 0; attempt < 8; ++attempt) {
      Save changed = sound;
      Json* field = attempt == 0 ? &changed.replay.setup : &changed.state;
      while (field->is_structured() && !field->empty()) {
        field = &*std::next(field->begin(), random.below(static_cast<int>(field->size())));
      }
      *field = odd_numbers[random.below(odd_numbers.size())];
      // Someone who forged the state would also make the stored result agree with it.
      if (typename R::State state; read_json(changed.state, state) && R::check(state))
        changed.replay.result = R::status(state);
      changed.replay.inputs.reset();
      const auto loaded = Run<R>::load(changed);
      if (!loaded) {
        ++refused;
        continue;
      }
      const Run<R>& run = *loaded;
      if (attempt < 3) this->draw(run);
      const auto inputs = this->any_inputs(random);
      this->played(run, std::span(inputs).first(60));
      this->played(Run<R>(run.setup()), std::span(inputs).first(60));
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
