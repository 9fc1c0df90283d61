#pragma once

#include "core/hash.h"
#include "run/saved_run.h"
#include "support/checks.h"
#include "ui/painter.h"

// What every game's rules must keep to. A game instantiates the suite with a struct that has:
//
//   using Rules, View;
//   static Setup any_setup(Random&);
//   static Input any_input(Random&);
//   static constexpr int ticks;  // How long a run must be for things to happen in it.

namespace quartet {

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
    const std::string file = write_saved_run<R>({run}).dump();
    const Run<R> loaded = must(parse_json(file).and_then(read_saved_run<R>)).run;
    RC_ASSERT(loaded == run);
    const auto inputs = this->any_inputs(random);
    RC_ASSERT(this->played(loaded, inputs) == this->played(run, inputs));
  });
}

TYPED_TEST_P(Contract, TheInputLogLeadsToTheSameState) {
  for_any_seed([&](Random& random) {
    const auto run = this->any_run(random);
    Run<typename TypeParam::Rules> again(run.setup());
    for (const auto& held : run.inputs()) {
      for (Ticks tick = 0; tick < held.ticks; ++tick) again.step(held.input);
    }
    RC_ASSERT(again == run);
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
    const Json sound = write_json(this->any_run(random));
    for (int attempt = 0; attempt < 8; ++attempt) {
      Json changed = sound;
      Json* field = &changed[attempt == 0 ? "setup" : "state"];
      while (field->is_structured() && !field->empty()) {
        field = &*std::next(field->begin(), random.below(static_cast<int>(field->size())));
      }
      *field = odd_numbers[random.below(odd_numbers.size())];
      Run<R> run;
      if (!read_json(changed, run) || !run.check()) {
        ++refused;
        continue;
      }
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
                            TheInputLogLeadsToTheSameState,
                            RandomInputBreaksNoInvariantAndAnEndedGameStandsStill,
                            ASaveWithAnyNumberChangedIsRefusedOrSafeToPlay);

}  // namespace quartet
