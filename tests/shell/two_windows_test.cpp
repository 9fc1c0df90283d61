#include <map>
#include <ranges>
#include <set>

#include "games/supaplex/files/progress.h"
#include "model/unfinished_runs.h"
#include "store/replays.h"
#include "support/play_throughs.h"
#include "text/json.h"

namespace quartet {
namespace {

// A copy of the program whose writes to a shared folder can fail, or stop for good.
class FlakyHost : public HeadlessHost, private Storage {
 public:
  FlakyHost(MemoryStorage& folder, Random& random) : folder_(folder), random_(random) {}

  Storage& storage() override { return *this; }
  bool is_healthy() const { return failing_percent == 0 && !changes_until_kill; }

  int failing_percent = 0;
  std::optional<int> changes_until_kill;

 private:
  bool is_alive() { return !changes_until_kill || (*changes_until_kill)-- > 0; }

  Result<std::optional<std::string>> read(const std::string& name) override {
    return folder_.read(name);
  }
  Result<> write(const std::string& name, std::string_view bytes) override {
    if (is_alive() && !random_.chance(failing_percent)) return folder_.write(name, bytes);
    return fail(ErrorKind::unwritable, "the disk is full");
  }
  void remove(const std::string& name) override {
    if (is_alive()) folder_.remove(name);
  }
  std::vector<std::string> list(const std::string& folder, std::string_view ending) override {
    return folder_.list(folder, ending);
  }

  MemoryStorage& folder_;
  Random& random_;
};

// A race is known by its seed.
using Seed = std::uint32_t;
Seed seed_of(const Replay& replay) { return replay.setup->at("seed"); }

// What a data folder holds, or must hold from now on.
struct Achievements {
  std::map<Seed, std::int64_t> furthest;  // The score, in an autosave or a replay.
  std::set<std::string> wins;
  std::set<std::string> levels;  // The text of the player's own levels.

  void add_progress(Seed seed, std::int64_t score) {
    furthest[seed] = std::max(furthest[seed], score);
  }

  static Achievements in(MemoryStorage folder) {
    Achievements found;
    for (const Autosave& saved : load_autosaves(folder, game_named("quantum").rule_sets).runs)
      found.add_progress(seed_of(saved.save.replay), saved.save.replay.result.score);
    for (const std::string& file : recent_replay_files(folder, "quantum")) {
      const Replay replay = must(parse_replay({file, folder.files[file]}));
      found.add_progress(seed_of(replay), replay.result.score);
    }
    for (const auto& win : must(supaplex::load_progress(folder)).wins) found.wins.insert(win.level);
    for (const std::string& file : folder.list("supaplex/levels/", ".txt"))
      found.levels.insert(folder.files[file]);
    return found;
  }
};

class TwoWindows {
 public:
  explicit TwoWindows(Random& random)
      : random_(random), windows_{Window{{folder_, random}}, Window{{folder_, random}}} {}

  void do_something() {
    Window& window = windows_[random_.below(2)];
    window.host.clock = static_cast<std::int64_t>(++clock_);
    if (random_.chance(25)) window.host.failing_percent = 50 * random_.below(3) * random_.below(2);
    const bool is_killed = random_.chance(15);
    if (is_killed) window.host.changes_until_kill = random_.below(8);
    if (!window.player) {
      open(window);
    } else if (window.race != nullptr && random_.chance(70)) {
      fly(window);
    } else {
      close(window);
    }
    if (is_killed) close(window);
  }

  void check() {
    Achievements stored = Achievements::in(folder_);
    for (const auto& [seed, score] : due_.furthest) RC_ASSERT(stored.furthest[seed] >= score);
    RC_ASSERT(std::ranges::includes(stored.wins, due_.wins));
    RC_ASSERT(std::ranges::includes(stored.levels, due_.levels));
    due_ = stored;

    const HighScores table = must(game_named("quantum").boards.front().table.load(folder_));
    for (const Seed seed : std::views::keys(ends_)) {
      const auto& ends = ends_.at(seed);
      const auto is_this_race = [&](const HighScore& entry) {
        return ends.contains({entry.score, entry.ticks});
      };
      RC_ASSERT(std::ranges::count_if(table, is_this_race) <= 1);
      const auto entry = std::ranges::find_if(table, is_this_race);
      const std::int64_t record = entry == table.end() ? 0 : entry->score;
      RC_ASSERT(record >= due_records_[seed]);
      due_records_[seed] = record;
    }
  }

 private:
  struct Window {
    FlakyHost host;
    std::optional<Player> player;
    const PlayScreen* race = nullptr;  // Null once it is over.
    Seed seed = 0;
    Status status;
  };

  void open(Window& window) {
    Player& player = window.player.emplace(window.host);
    const Game& race = game_named("quantum");
    const auto saved = autosaves_of(player.shell.context(), race);
    window.status = {};
    if (random_.chance(15)) {
      win_level(player, open_new_run(player, game_named("supaplex"), {.level = 1}));
      if (window.host.is_healthy()) due_.wins.insert("first-spark");
    } else if (random_.chance(15)) {
      import_level(window.host, player);
    } else if (!saved.empty() && random_.chance(75)) {
      const Autosave& chosen = saved[random_.below(static_cast<int>(saved.size()))];
      window.seed = seed_of(chosen.save.replay);
      window.race = &open_play(player, continue_run(player.shell.context(), shown(race), chosen));
    } else {
      window.seed = static_cast<Seed>(clock_);
      window.race = &open_new_run(player, race, {.seed = window.seed});
    }
  }

  void import_level(const FlakyHost& host, Player& player) {
    player.open(game_named("supaplex"));
    player.tap(Key::down, 3);
    player.tap(Key::enter);
    const auto count_before = Achievements::in(folder_).levels.size();
    player.shell.handle(FileEvent{TextFile{"level.txt", "@" + std::string(clock_, ':') + "*E\n"}});
    if (host.is_healthy()) RC_ASSERT(Achievements::in(folder_).levels.size() == count_before + 1);
  }

  void fly(Window& window) {
    Player& player = *window.player;  // NOLINT(bugprone-unchecked-optional-access): it has a race.
    player.tap(random_.chance(50) ? Key::a : Key::d);
    player.press(Key::w);
    for (int ticks = random_.between(1, 500); ticks > 0 && !window.race->run().over(); --ticks)
      player.wait(1);
    player.release(Key::w);
    window.status = window.race->run().status();
    if (!window.race->run().over()) return;
    window.race = nullptr;
    ends_[window.seed].insert({window.status.score, window.status.ticks});
    expect_stored(window);
    player.wait(random_.below(150));
  }

  void close(Window& window) {
    if (window.player) expect_stored(window);
    window.player.reset();
    window.race = nullptr;
    window.host.changes_until_kill.reset();
  }

  // With a working disk, what the window shows must be in the folder by the next check.
  void expect_stored(const Window& window) {
    if (!window.host.is_healthy() || window.status.ticks == 0) return;
    due_.add_progress(window.seed, window.status.score);
    if (window.status.outcome != Outcome::playing)
      due_records_[window.seed] = std::max(due_records_[window.seed], window.status.score);
  }

  Random& random_;
  MemoryStorage folder_;
  std::array<Window, 2> windows_;
  std::size_t clock_ = 0;
  Achievements due_;
  std::map<Seed, std::int64_t> due_records_;
  std::map<Seed, std::set<std::pair<std::int64_t, Ticks>>> ends_;  // Scores and times.
};

// The steps are too few to fill the table or the recent replays, which would rightly drop some.
TEST(TwoCopies, WithRandomPlayClosesKillsAndFailingWritesLoseNothing) {
  for_any_seed([](Random& random) {
    TwoWindows windows(random);
    for (int step = 0; step < 24; ++step) {
      windows.do_something();
      windows.check();
    }
  });
}

}  // namespace
}  // namespace quartet
