// A session with no screen.
#include "model/session.h"

#include <gtest/gtest.h>

#include "core/random.h"
#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/files/packs.h"
#include "model/challenge.h"
#include "support/checks.h"
#include "support/player.h"
#include "text/json.h"

namespace quartet {
namespace {

class SilentProfile : public Profile {
 public:
  using Profile::Profile;
  void report(const Error& error) override { ADD_FAILURE() << error.message; }
};

struct PurposeCase {
  std::string name;
  std::string game;
  std::function<quartet::Run(const Game&, const Host&)> make_run;
};

quartet::Run contest_in(const Game& game, const Host& /*host*/) {
  quartet::Run sent(must(game.start({.seed = 9})));
  for (int tick = 0; tick < 90; ++tick) sent.step(no_input);
  const std::string code = must(code_of_run(sent.replay(0), game.rule_sets, "Ann"));
  return checked(code).contest();
}

std::vector<PurposeCase> purpose_cases() {
  const auto from = [](const SetupOptions& options, const Purpose& purpose = {}) {
    return [=](const Game& game, const Host& /*host*/) {
      quartet::Run run = game.run_of(must(game.start(options)));
      return quartet::Run(run.start(), run.flags(), purpose);
    };
  };
  const auto daily = [](const Game& game, const Host& host) {
    return quartet::Run(start_event(game, today(host)), {Origin::practice, today(host)});
  };
  const auto in_pack = [](const Game& /*game*/, const Host& /*host*/) {
    const TextFile file{"jumble.sp", fixture("classic/jumble.sp")};
    return quartet::Run(supaplex::start_level(must(supaplex::pack_in(file)).levels.front()), {},
                        {.level_file = file});
  };
  return {{"campaign", "supaplex", from({.level = 1})},
          {"pack", "supaplex", in_pack},
          {"level_contest", "supaplex", contest_in},
          {"race_event", "quantum", daily},
          {"level_event", "supaplex", daily},
          {"battle_event", "invaders", daily},
          {"bricks_event", "bricks", daily},
          {"trial", "quantum", from({.level = 4, .mode = "trial"})},
          {"race_contest", "quantum", contest_in},
          {"two_players", "invaders", from({.players = 2})},
          {"practice", "invaders", from({.level = 5})},
          {"old_rules", "invaders", from({.rules = 1})},
          {"chosen_seed", "bricks", from({.seed = 7}, {.keeps_seed = true})},
          {"bricks_contest", "bricks", contest_in}};
}

class Sessions : public testing::TestWithParam<PurposeCase> {
 protected:
  static const Game& game() { return game_named(GetParam().game); }
  const quartet::Run& run() const { return session_->run(); }

  void open(KeptRun kept) {
    const auto sources = [this](int /*player*/) -> InputSource {
      return [this](const Simulation& /*now*/) { return static_cast<InputCode>(random.below(64)); };
    };
    session_ =
        std::make_unique<Session>(profile_, game(), std::move(kept),
                                  RunPolicy{.countdown_ticks = 3, .resume_ticks = 2}, sources);
  }

  void play() {
    session_->on_any_key();
    for (int ticks = random.between(1, 400); ticks > 0 && !session_->is_decided(); --ticks)
      session_->tick();
  }

  void save_to_slot() {
    if (!session_->is_decided()) slot_ = save_to_json(run().save(host.now())).dump();
  }

  void load_from_slot() {
    if (slot_.empty()) return;
    const Save save = must(parse_json(slot_).and_then(save_from_json));
    open(session_->load(must(quartet::Run::load(save, game().rule_sets))));
    EXPECT_EQ(run().simulation().hash(), save.replay.hash);
  }

  void rewind() {
    const Ticks tick = random.below(static_cast<int>(run().status().ticks) + 1);
    session_->rewind(Rewinding::jump_to(tick));
    while (session_->in<Rewinding>() != nullptr) session_->tick();
    EXPECT_EQ(run().status().ticks, tick);
  }

  void restart() {
    session_->restart();
    EXPECT_EQ(run().status().ticks, 0);
  }

  // The run that is resumed must hold all that was played.
  void close_and_resume() {
    if (session_->is_decided() || !has_begun(run().status(), run().flags())) return;
    const Replay left = run().replay(0);
    session_->close();
    const std::string file = session_->keeper().stored_file().value_or("");
    session_.reset();
    const std::vector<Autosave> runs = unfinished_runs(host.storage(), game());
    const auto found = std::ranges::find(runs, file, &Autosave::file);
    ASSERT_NE(found, runs.end());
    open(must(resume(host.storage(), game(), *found)));
    EXPECT_EQ(run().replay(0).seal, left.seal);
  }

  void pause() {
    session_->save();
    session_->resume();
  }

  void do_something() {
    constexpr std::array steps{&Sessions::play,         &Sessions::play,
                               &Sessions::save_to_slot, &Sessions::rewind,
                               &Sessions::restart,      &Sessions::load_from_slot,
                               &Sessions::pause,        &Sessions::close_and_resume};
    ++host.clock;
    (this->*steps[random.below(steps.size())])();
  }

  TestHost host;
  Random random{1};

 private:
  SilentProfile profile_{host};
  std::unique_ptr<Session> session_;
  std::string slot_;
};
INSTANTIATE_TEST_SUITE_P(, Sessions, testing::ValuesIn(purpose_cases()),
                         [](const auto& each) { return each.param.name; });

TEST_P(Sessions, KeepTheRunAndItsPurposeThroughAnyOrderOfSavingLoadingRewindingAndClosing) {
  const quartet::Run first = GetParam().make_run(game(), host);
  open(first);
  for (int step = 0; step < 300 && !HasFailure(); ++step) {
    SCOPED_TRACE(step);
    do_something();
    if (HasFailure()) return;
    EXPECT_EQ(purpose_to_json(run().purpose()), purpose_to_json(first.purpose()));
    EXPECT_EQ(run().flags().for_restart(), first.flags());
    EXPECT_EQ(run().start()->hash(), first.start()->hash());
  }
}

TEST(SessionOfTwo, TakesOnlyEachPlayersOwnPartOfWhatTheirSourceGives) {
  constexpr InputCode first_left = 0b000'001;
  constexpr InputCode second_fires = 0b100'000;
  TestHost host;
  SilentProfile profile(host);
  const Game& game = game_named("invaders");
  const auto sources = [](int player) -> InputSource {
    return [player](const Simulation& /*now*/) {
      return player == 0 ? first_left | 0b011'000U : second_fires | 0b000'110U;
    };
  };
  Session session(profile, game, quartet::Run(must(game.start({.players = 2}))), {}, sources);
  session.tick();
  EXPECT_EQ(session.run().inputs().value_or(InputLog()).at(0), first_left | second_fires);
}

}  // namespace
}  // namespace quartet
