#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <vector>

#include "app/games.h"
#include "support/checks.h"
#include "support/player.h"
#include "text/words.h"

namespace quartet {
namespace {

constexpr Microseconds one_frame{16'667};

class Monkey {
 public:
  Monkey(Player& player, int seed) : player_(player), random_(seed) {}

  void act() {
    constexpr std::array usual_keys{Key::up,     Key::down,     Key::down,  Key::left,
                                    Key::right,  Key::enter,    Key::enter, Key::space,
                                    Key::escape, Key::backspace};
    const int deed = random_.below(100);
    if (deed < 40) {
      const Key key = usual_keys[random_.below(usual_keys.size())];
      if (key == Key::enter) {
        double_tap([&] { player_.tap(key); });
      } else {
        player_.tap(key);
      }
    } else if (deed < 49) {
      click_a_word();
    } else if (deed < 52) {
      mash_keys();
    } else {
      player_.shell.handle(deed < 95 ? any_input() : mishap());
    }
  }

 private:
  void click_a_word() {
    const std::vector<DrawnText> words = player_.shell.inspect();
    if (words.empty()) return;
    const Point at = words[random_.below(static_cast<int>(words.size()))].area.centre();
    double_tap([&] {
      for (const auto phase : {PointerEvent::Phase::pressed, PointerEvent::Phase::released})
        player_.point(phase, at);
    });
  }

  // Whenever a tap opens or closes a screen, it is repeated at once. That must do nothing.
  void double_tap(const std::function<void()>& tap) {
    const int depth_before = player_.shell.depth();
    tap();
    const int depth = player_.shell.depth();
    if (depth == depth_before || !player_.shell.running()) return;
    const std::vector<std::string> words = words_on_screen();
    player_.hurries = true;
    tap();
    player_.hurries = false;
    ASSERT_EQ(player_.shell.depth(), depth) << testing::PrintToString(words);
    EXPECT_EQ(words_on_screen(), words);
  }

  // It goes on through whatever screens the keys, or the game, open meanwhile.
  void mash_keys() {
    constexpr std::array keys{Key::enter, Key::space, Key::a, Key::d, Key::left, Key::right};
    player_.hurries = true;
    for (int press = random_.between(3, 20); press > 0; --press) {
      player_.tap(keys[random_.below(keys.size())]);
      player_.wait(random_.between(1, 8));
    }
    player_.hurries = false;
  }

  std::vector<std::string> words_on_screen() {
    std::vector<std::string> words;
    for (const DrawnText& drawn : player_.shell.inspect()) words.push_back(drawn.text);
    return words;
  }

  DeviceEvent any_input() {
    const int kind = random_.below(46);
    const bool down = random_.chance(50);
    const PointerEvent pointer{static_cast<PointerEvent::Phase>(random_.below(3)),
                               {random_.between(-10, 820), random_.between(-10, 370)}};
    if (kind < 8) return KeyEvent{static_cast<Key>(random_.between(4, 32)), down};
    if (kind < 14) return KeyEvent{static_cast<Key>(random_.below(232)), down};
    if (kind < 26)
      return ButtonEvent{random_.below(3), static_cast<Button>(random_.below(12)), down};
    if (kind < 29) return StickEvent{0, {random_.between(-100, 100), random_.between(-100, 100)}};
    if (kind < 38) return pointer;
    if (kind < 44) return TouchEvent{random_.below(2), pointer};
    return TextEvent{down ? "ı" : "{0}\n\xFF"};
  }

  DeviceEvent mishap() {
    switch (random_.below(14)) {
      case 0: return FocusLost{};
      case 1: return PadUnplugged{0};
      case 2: return WindowResized{{390, 844}};
      case 3:
        return FileEvent{
            TextFile{"replay",
                     fixture(fmt::format(
                         "v1/short-replays/{}.json",
                         all_games()[random_.below(static_cast<int>(all_games().size()))]->id()))}};
      case 4: return FileEvent{TextFile{"level", "O.v\n@*E"}};
      case 5: return WheelEvent{random_.between(-3, 3)};
      case 6:
      case 7: return RightButtonEvent{random_.chance(50), {random_.below(640), random_.below(360)}};
      default: return WindowResized{{844, 390}};
    }
  }

  Player& player_;
  Random random_;
};

// Leaves each screen as a player would: by clicking a label that means "leave" if there is one, or
// else with Esc.
bool finds_the_way_out(Player& player) {
  player.shell.context().change_settings([](Settings& settings) { settings.controls.clear(); });
  player.shell.context().set_language(languages.front());
  player.shell.handle(WindowResized{{844, 390}});
  player.shell.handle(FocusLost{});
  for (int tries = 10 * player.shell.depth(); tries > 0 && player.shell.depth() > 1; --tries) {
    player.wait(20);
    const std::vector<DrawnText> words = player.shell.inspect();
    const auto way_out = std::ranges::find_if(words, [](const DrawnText& word) {
      return word.text == "Leave" || word.text == "Discard them";
    });
    if (player.shell.depth() == 1) break;
    if (way_out == words.end()) {
      player.tap(Key::escape);
      continue;
    }
    for (const auto phase : {PointerEvent::Phase::pressed, PointerEvent::Phase::released})
      player.point(phase, way_out->area.centre());
  }
  return player.shell.depth() <= 1;
}

TEST(RandomInput, CrashesNothingAndReachesNoScreenThatCannotBeLeft) {
  const char* const asked = std::getenv("QUARTET_MONKEY_FRAMES");
  const std::int64_t frames =
      parse_integer(asked == nullptr ? "" : asked, 1, 1'000'000'000).value_or(6000);
  TestHost host;
  for (int visit = 0; host.clock < frames; ++visit) {
    Player player(host);
    Monkey monkey(player, visit);
    // One visit of each round stays in the launcher.
    const std::size_t game = visit % (all_games().size() + 1);
    if (game < all_games().size()) player.open(*all_games()[game]);
    host.disk_full = visit % 7 == 6;
    // Visits with frequent input explore the menus, and those with rare input let runs reach their
    // end.
    const int frames_a_deed = visit % 3 == 0 ? 20 : 3;
    for (int frame = 0; frame < 100 * frames_a_deed + 300 && player.shell.running();
         ++frame, ++host.clock) {
      if (frame % frames_a_deed == 0) monkey.act();
      player.shell.frame(one_frame);
    }
    host.disk_full = false;
    ASSERT_TRUE(!player.shell.running() || finds_the_way_out(player))
        << "on visit " << visit << ": " << testing::PrintToString(player.read());
  }
}

}  // namespace
}  // namespace quartet
