#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/games.h"
#include "model/challenge.h"
#include "model/daily.h"
#include "model/game.h"
#include "platform/headless_host.h"
#include "shell/shell.h"
#include "support/checks.h"
#include "text/durations.h"

namespace quartet {

inline const Game& game_named(std::string_view id) { return *must(find_game(all_games(), id)); }

/// A game's frontend. A game that is made for a test is its own.
inline const Frontend& shown(const Game& game) {
  const auto* own = dynamic_cast<const Frontend*>(&game);
  return own != nullptr ? *own : frontend_of(all_frontends(), game);
}

inline std::vector<Autosave> autosaves_of(Context& context, const Game& game) {
  context.retry_writes();
  return unfinished_runs(context.host.storage(), game);
}

inline std::unique_ptr<Screen> play_event(Context& context, const Game& game, int day) {
  return shown(game).play(context, event_run(context.host, game, day));
}

/// A daily challenge as earlier releases began it: the ordinary game, with the date as its seed.
inline std::unique_ptr<Screen> play_former_daily(Context& context, const Game& game, int day) {
  std::string date = format_day(day);
  std::erase(date, '-');
  const SetupOptions options{.seed = static_cast<std::uint32_t>(std::stoul(date))};
  return shown(game).play(context, Run(must(game.start(options)), {Origin::daily, day}));
}

/// Opens the code of a run or a level, and checks it.
inline Challenge checked(std::string_view text) {
  Challenge challenge = must(Challenge::open(all_games(), must(read_share(text))));
  while (challenge.check()) {
  }
  return challenge;
}

/// A test host whose disk can be made to fill up.
class TestHost : public HeadlessHost, private Storage {
 public:
  Storage& storage() override { return *this; }

  const Disk* disk() const override { return files_outside; }

  bool disk_full = false;
  /// As on the desktop: a background write's failure is only returned by the next one.
  bool reports_late = false;
  std::size_t largest_write = max_stored_bytes;
  const Disk* files_outside = nullptr;

  std::vector<std::string> documents_starting(std::string_view start) {
    std::vector<std::string> names = memory.list("", ".json");
    std::erase_if(names, [&](const std::string& name) { return !name.starts_with(start); });
    return names;
  }

 private:
  Result<std::optional<std::string>> read(const std::string& name) override {
    return memory.read(name);
  }
  Result<> write(const std::string& name, std::string_view bytes) override {
    if (disk_full || bytes.size() > largest_write)
      return fail(ErrorKind::unwritable, "cannot be written: {}", "No space left on device");
    return memory.write(name, bytes);
  }
  Result<> write_async(const std::string& name, std::string_view bytes) override {
    if (!reports_late) return write(name, bytes);
    if (!last_background_write_) return std::exchange(last_background_write_, {});
    last_background_write_ = write(name, bytes);
    return {};
  }
  void remove(const std::string& name) override { memory.remove(name); }
  std::vector<std::string> list(const std::string& folder, std::string_view ending) override {
    return memory.list(folder, ending);
  }

  Result<> last_background_write_;
};

/// Starts the program on its launcher, and uses it as a person would: by pressing keys and reading
/// the screen. Reading a screen fails the test if any text is cut short, overlaps or lacks a glyph.
class Player {
 public:
  explicit Player(Host& host, std::optional<Language> language = std::nullopt,
                  Frontends frontends = all_frontends());

  /// Closes the window, unless the program has been killed.
  ~Player() {
    if (!killed) shell.quit();
  }
  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;

  /// Opens a game as `quartet GAME` does, with these setup options if there are any.
  void open(const Game& game, const SetupOptions& options = {});

  void press(Key key) { set(key, true); }
  void release(Key key) { shell.handle(KeyEvent{key, false}); }
  /// Presses and releases between two ticks.
  void tap(Key key, int times = 1);
  void tap(Button button, int pad = 0);
  void hold(Key key, int ticks) {
    press(key);
    wait(ticks);
    release(key);
  }
  void set(Key key, bool down);
  void type(const std::string& text);
  /// `at` is in stage coordinates.
  void point(PointerEvent::Phase phase, Point at);
  void click(Point at);
  /// From now on the window has that size in CSS pixels, and the player uses a finger.
  void take_phone(Size size, int density = 2);
  void wait(int ticks);

  const Stage& stage() const { return shell.top_screen().stage(); }
  std::vector<std::string> read();
  /// These take English text, and look for its translation in the current language.
  bool sees(std::string_view english);
  void click(std::string_view english);

  /// Whether any sound plays in the next tenth of a second.
  bool hears_something();

  Shell shell;
  bool killed = false;
  bool uses_finger = false;
  /// If not, the player takes a second before each press, in which the game stands still.
  bool hurries = false;
  /// If not, `wait` first sits out any countdown, so that its ticks are those of the run.
  bool counts_countdowns = false;

 private:
  void pass_time(Microseconds time);
  void take_time() { pass_time(std::chrono::seconds(hurries ? 0 : 1)); }
  std::vector<DrawnText> look();
  std::string translated(std::string_view english);
};

/// For a suite that runs once in each language.
class InEachLanguage : public testing::TestWithParam<Language> {
 public:
  static std::string name(const testing::TestParamInfo<Language>& info) {
    return std::string(info.param.code);
  }

 protected:
  TestHost host;
};

}  // namespace quartet
