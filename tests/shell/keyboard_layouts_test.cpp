#include "support/layouts.h"
#include "support/player.h"
#include "text/unicode.h"

namespace quartet {
namespace {

constexpr auto semicolon_key = static_cast<Key>(51);

TEST(KeyboardLayouts, MMutesOnAzerty) {
  TestHost host;
  Player player(host);
  player.shell.handle(layouts::azerty());
  player.tap(Key::m);
  EXPECT_FALSE(player.shell.context().settings().muted);
  player.tap(semicolon_key);
  EXPECT_TRUE(player.shell.context().settings().muted);
}

TEST(KeyboardLayouts, TheVThatTheFooterNamesPastesOnTurkishF) {
  TestHost host;
  Player player(host);
  player.shell.handle(layouts::turkish_f());
  EXPECT_THAT(player.read(), Contains("V"));
  const auto before = player.read();
  player.tap(Key::v);
  EXPECT_TRUE(player.shell.context().notices.showing() == nullptr && player.read() == before);
  player.tap(Key::c);
  EXPECT_TRUE(player.shell.context().notices.showing() != nullptr || player.read() != before);
}

TEST(KeyboardLayouts, TheTableOfControlsNamesKeysAsTheyArePrinted) {
  TestHost host;
  Player player(host);
  player.shell.handle(layouts::turkish_f());
  player.click("Settings");
  player.click("Controls");
  player.click("Menus");
  EXPECT_THAT(player.read(), testing::IsSupersetOf({"G", "U", "İ", "E"}));
}

TEST(KeyboardLayouts, LeaveEveryActionAKeyOfItsOwnThatTheFontCanName) {
  TestHost host;
  Player player(host);
  const Context& context = player.shell.context();
  for (const LayoutChanged& layout : layouts::all()) {
    player.shell.handle(layout);
    for (const ControlSet& set : context.control_sets) {
      const Bindings table = context.rebound(with_shortcuts(set.bindings));
      for (const Binding& binding : table) {
        for (const Key key : binding.keys)
          EXPECT_EQ(find_conflict(table, binding, key), nullptr) << binding.action.name;
        for (const char32_t letter : decode_utf8(binding.key_name))
          EXPECT_TRUE(Font::small().has_glyph(letter)) << binding.key_name;
      }
    }
  }
}

}  // namespace
}  // namespace quartet
