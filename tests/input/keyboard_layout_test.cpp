#include "input/keyboard_layout.h"

#include "input/rebinding.h"
#include "support/checks.h"
#include "support/layouts.h"

namespace quartet {
namespace {

Bindings menu_with(Key shortcut) {
  return menu_bindings_and("test", {{action::share, Phrase("Share"), {shortcut}, {}}});
}

std::string name_of_shortcut(Key shortcut, const LayoutChanged& layout,
                             const Rebindings& choices = {}) {
  return rebound(menu_with(shortcut), choices, KeyboardLayout(layout)).back().key_name;
}

TEST(KeyboardLayout, NamesKeysAsTheyArePrinted) {
  const KeyboardLayout french(layouts::azerty());
  EXPECT_EQ(french.name_of(Key::w), "Z");
  EXPECT_EQ(french.name_of(Key::m), ",");
  EXPECT_EQ(french.name_of(Key::two), "2");
  EXPECT_EQ(french.name_of(Key::space), "Space");
  EXPECT_EQ(french.name_of(french.key_with_letter_of(Key::m)), "M");
}

TEST(KeyboardLayout, TellsTheTwoTurkishIsApart) {
  const KeyboardLayout turkish(layouts::turkish_f());
  EXPECT_EQ(turkish.name_of(Key::r), "I");
  EXPECT_EQ(turkish.name_of(Key::s), "İ");
  EXPECT_EQ(turkish.name_of(Key::e), "Ğ");
  EXPECT_EQ(KeyboardLayout(layouts::dvorak()).name_of(Key::g), "I");
}

TEST(KeyboardLayout, OfAnotherScriptHasTheLatinLettersInTheirUsPlaces) {
  const KeyboardLayout russian(layouts::russian());
  EXPECT_EQ(russian.key_with_letter_of(Key::v), Key::v);
  EXPECT_EQ(russian.name_of(Key::v), "V");
}

TEST(LetterShortcuts, GoByTheLetterWhileWasdStaysInPlace) {
  const Bindings bindings = rebound(menu_with(Key::v), {}, KeyboardLayout(layouts::turkish_f()));
  EXPECT_THAT(bindings.back().keys, ElementsAre(Key::c));
  EXPECT_EQ(bindings.back().key_name, "V");
  EXPECT_THAT(bindings.front().keys, ElementsAre(Key::up, Key::w));
}

TEST(LetterShortcuts, GiveWayToAKeyThatGoesByPlace) {
  EXPECT_EQ(name_of_shortcut(Key::e, layouts::turkish_f()), "Ğ");
  EXPECT_EQ(name_of_shortcut(Key::o, layouts::dvorak()), "R");
}

TEST(LetterShortcuts, GiveWayToThePlayersOwnKeysWhichStayInPlace) {
  const Rebindings choices{{"menus.back", {static_cast<std::uint16_t>(Key::c)}, {}}};
  EXPECT_EQ(name_of_shortcut(Key::v, layouts::turkish_f(), choices), "C");
  const Rebindings own{{"test.share", {static_cast<std::uint16_t>(Key::v)}, {}}};
  EXPECT_EQ(name_of_shortcut(Key::v, layouts::turkish_f(), own), "C");
}

}  // namespace
}  // namespace quartet
