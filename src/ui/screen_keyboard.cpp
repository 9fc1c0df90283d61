#include "ui/screen_keyboard.h"

#include <algorithm>
#include <array>
#include <iterator>

#include "gfx/shapes.h"
#include "text/unicode.h"
#include "ui/menu.h"

namespace quartet {
namespace {

struct Alphabet {
  std::string_view language;
  std::u32string_view keys;
  std::u32string_view name;
};

constexpr std::array<Alphabet, 3> alphabets{{
    {"en", U"ABCDEFGHIJKLMNOPQRSTUVWXYZ-.!?*+0123456789", U"ABC"},
    {"ru", U"АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ-.!?*+#&_", U"АБВ"},
    {"tr", U"ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZQWX0123456789", U"ÇĞŞ"},
}};
constexpr int letter_keys = 42;

// The bottom row.
constexpr int page_key = letter_keys;
constexpr int space_key = letter_keys + 1;
constexpr int erase_key = letter_keys + 2;
constexpr int done_key = letter_keys + 3;

// The keys touch, so that no tap is lost between them.
std::vector<Rect> key_places(const Stage& stage) {
  const int columns = stage.is_upright() ? 7 : 14;
  const Size key{std::min(stage.target(45), stage.width / columns),
                 stage.target(stage.is_upright() ? 36 : 45)};
  const int letters_height = letter_keys / columns * key.height;
  const Rect letters = stage.strip(stage.footer().y - key.height - letters_height, letters_height);
  std::vector<Rect> places = grid_places(letters, letter_keys, columns, key, 0);
  std::ranges::copy(grid_places(stage.strip(letters.bottom(), key.height), 4, 4,
                                {columns * key.width / 4, key.height}, 0),
                    std::back_inserter(places));
  return places;
}

}  // namespace

ScreenKeyboard::ScreenKeyboard(Context& context)
    : context_(context),
      page_(static_cast<std::size_t>(
                std::ranges::find(alphabets, context.tr.language().code, &Alphabet::language) -
                alphabets.begin()) %
            alphabets.size()),
      keys_(context, key_places(context.stage)) {}

void ScreenKeyboard::lay_out() { keys_.move_places(key_places(context_.stage)); }

std::optional<ScreenKeyboard::Stroke> ScreenKeyboard::on_action(ActionEvent event) {
  return keys_.on_action(event) ? press(keys_.selected()) : std::nullopt;
}

std::optional<ScreenKeyboard::Stroke> ScreenKeyboard::on_pointer(PointerEvent event) {
  return keys_.on_pointer(event) ? press(keys_.selected()) : std::nullopt;
}

std::optional<ScreenKeyboard::Stroke> ScreenKeyboard::press(int key) {
  switch (key) {
    case page_key:
      page_ = (page_ + 1) % alphabets.size();
      context_.play_menu_sound("adjust");
      return std::nullopt;
    case space_key: return Stroke{.character = U' '};
    case erase_key: return Stroke{Stroke::Kind::erase};
    case done_key: return Stroke{Stroke::Kind::done};
    default: return Stroke{.character = alphabets[page_].keys[key]};
  }
}

std::string ScreenKeyboard::label_of(int key, const Translator& tr) const {
  switch (key) {
    case page_key: return encode_utf8(alphabets[(page_ + 1) % alphabets.size()].name);
    case space_key: return tr(Phrase("Space"));
    case erase_key: return tr(Phrase("Erase"));
    case done_key: return tr(Phrase("Done"));
    default: return encode_utf8(alphabets[page_].keys.substr(key, 1));
  }
}

void ScreenKeyboard::draw(const Painter& painter) const {
  const int top = keys_.place(0).y - 2;
  painter.canvas.fill(painter.stage.strip(top, painter.stage.footer().y - top), ink::night[1]);
  for (int key = 0; key < keys_.count(); ++key) {
    const Rect place = keys_.place(key).inset(1);
    const bool selected = key == keys_.selected();
    const std::string label = label_of(key, painter.tr);
    fill_rounded(painter.canvas, place, painter.theme[0], 2);
    fill_rounded(painter.canvas, place.strip(0, place.height - 3), painter.theme[1], 2);
    if (selected) draw_highlight(painter, place);
    painter.text(
        place, label,
        {font_to_fit(label, place.width, Font::heading()), selected ? ink::white : style::text});
  }
}

}  // namespace quartet
