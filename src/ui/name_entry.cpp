#include "ui/name_entry.h"

#include <array>
#include <iterator>

#include "gfx/shapes.h"
#include "store/high_scores.h"
#include "text/unicode.h"
#include "text/words.h"
#include "ui/decor.h"
#include "ui/menu.h"

namespace quartet {
namespace {

constexpr Action erase_action{"erase"};
constexpr Action done_action{"done"};

constexpr int key_columns = 12;
constexpr int letter_keys = 4 * key_columns;
constexpr std::array<std::u32string_view, 2> pages{
    U"ABCDEFGHIJKLMNOPQRSTUVWXYZÇĞİÖŞÜ-.!?*+0123456789",
    U"АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ-.!?*0123456789"};
static_assert(pages[0].size() == letter_keys && pages[1].size() == letter_keys);

// The bottom row.
constexpr int page_key = letter_keys;
constexpr int space_key = letter_keys + 1;
constexpr int erase_key = letter_keys + 2;
constexpr int done_key = letter_keys + 3;

std::vector<Rect> key_places(Rect area) {
  std::vector<Rect> places = grid_places(area.strip(0, 86), letter_keys, key_columns, {21, 20}, 2);
  std::ranges::copy(grid_places(area.strip(92, 22), 4, 4, {67, 22}, 2), std::back_inserter(places));
  return places;
}

}  // namespace

// Letters and Space are not bound, because they type text.
const Bindings& NameEntry::bindings() {
  static const Bindings bindings{
      {action::up, Phrase("Up"), {Key::up}, {Button::up, Button::stick_up}},
      {action::down, Phrase("Down"), {Key::down}, {Button::down, Button::stick_down}},
      {action::left, Phrase("Left"), {Key::left}, {Button::left, Button::stick_left}},
      {action::right, Phrase("Right"), {Key::right}, {Button::right, Button::stick_right}},
      {action::confirm, Phrase("Choose"), {Key::enter}, {Button::a}},
      {erase_action, Phrase("Erase"), {Key::backspace}, {Button::b}},
      {done_action, Phrase("Done"), {Key::enter}, {Button::start}},
      {action::back, Phrase("Leave"), {Key::escape}, {Button::back}},
  };
  return bindings;
}

NameEntry::NameEntry(Context& context, const std::vector<std::string>& suggestions, Rect keyboard,
                     int longest)
    : context_(context),
      page_(context.tr.language().code == "ru" ? 1 : 0),
      longest_(longest),
      keys_(context, key_places(keyboard)) {
  for (const std::string& name : suggestions) names_.push_back({decode_utf8(name)});
  if (context.device != Device::gamepad) keys_.select(done_key);
}

void NameEntry::on_action(ActionEvent event) {
  if (event.action == erase_action && event.phase != ActionEvent::Phase::released) erase();
  if (event.presses(done_action)) next_field();
  if (keys_.on_action(event)) press(keys_.selected());
}

// A pointer never moves the selection, so Enter and the footer still mean "Done" after it.
void NameEntry::on_pointer(PointerEvent event) {
  pointed_key_.reset();
  for (int key = 0; key < keys_.count(); ++key) {
    if (keys_.place(key).contains(event.at)) pointed_key_ = key;
  }
  if (event.phase == PointerEvent::Phase::pressed) pressed_key_ = pointed_key_;
  if (event.phase != PointerEvent::Phase::released) return;
  if (pointed_key_ && pressed_key_ == pointed_key_) press(*pointed_key_);
  pressed_key_.reset();
  if (context_.device == Device::touch) pointed_key_.reset();
}

// Typing selects the Done key, so that Enter finishes wherever the arrows left the selection.
void NameEntry::on_text(std::string_view text) {
  for (const char32_t character : decode_utf8(text)) add(character);
  keys_.select(done_key);
}

void NameEntry::press(int key) {
  switch (key) {
    case page_key:
      page_ = 1 - page_;
      context_.play_menu_sound("adjust");
      break;
    case space_key: add(U' '); break;
    case erase_key: erase(); break;
    case done_key: next_field(); break;
    default: add(pages[page_][key]);
  }
}

void NameEntry::add(char32_t character) {
  Name& name = names_[field_];
  // Space is the fire key during play, so a stray press must not erase the suggested name.
  if (character == U' ' && (name.suggested || name.characters.empty())) return;
  const bool has_room = name.suggested || std::ssize(name.characters) < longest_;
  if (!has_room || character == replacement_character || !Font::normal().has_glyph(character)) {
    context_.play_menu_sound("refuse");
    return;
  }
  if (name.suggested) name = {.suggested = false};
  name.characters += character;
  context_.play_menu_sound("move");
}

// In an empty field, goes back to the previous field.
void NameEntry::erase() {
  Name& name = names_[field_];
  name.suggested = false;
  if (!name.characters.empty()) {
    name.characters.pop_back();
  } else if (field_ > 0) {
    --field_;
  }
  context_.play_menu_sound("back");
}

void NameEntry::next_field() {
  names_[field_++].suggested = false;
  context_.play_menu_sound("choose");
}

std::vector<std::string> NameEntry::names() const {
  std::vector<std::string> trimmed;
  trimmed.reserve(names_.size());
  for (const Name& name : names_) trimmed.emplace_back(trim(encode_utf8(name.characters)));
  return trimmed;
}

void NameEntry::draw_field(const Painter& painter, Rect place, int field, Ticks time) const {
  const Name& name = names_[field];
  // A level's title may be a megabyte long, and no line shows more characters than it has pixels.
  const std::string text = encode_utf8(name.characters.substr(0, place.width));
  const Rect line = place.inset(8, 0);
  const int width = text_width(text, Font::normal());
  draw_well(painter.canvas, place);
  if (field == field_) {
    draw_outline(painter.canvas, place, style::accent);
    if (name.suggested)
      painter.canvas.fill({line.x, place.y + 3, width, place.height - 6}, ink::blue[1]);
    if (time / 20 % 2 == 0)
      painter.canvas.fill({line.x + width + 1, place.y + 4, 2, place.height - 8}, style::accent);
  }
  painter.text(line, text, {.color = ink::white, .align = Align::left});
}

std::string NameEntry::label_of(int key, const Translator& tr) const {
  switch (key) {
    case page_key: return encode_utf8(pages[1 - page_].substr(0, 3));
    case space_key: return tr(Phrase("Space"));
    case erase_key: return tr(Phrase("Erase"));
    case done_key: return tr(Phrase("Done"));
    default: return encode_utf8(pages[page_].substr(key, 1));
  }
}

void NameEntry::draw_keyboard(const Painter& painter) const {
  for (int key = 0; key < keys_.count(); ++key) {
    const Rect place = keys_.place(key);
    const bool selected = key == keys_.selected();
    fill_rounded(painter.canvas, place, painter.theme[0]);
    fill_rounded(painter.canvas, place.strip(0, place.height - 2),
                 painter.theme[key == pointed_key_ ? 2 : 1]);
    if (selected) draw_highlight(painter.canvas, place);
    painter.text(place, label_of(key, painter.tr), {.color = selected ? ink::white : style::text});
  }
}

std::vector<Prompt> NameEntry::prompts() const {
  std::vector<Prompt> prompts{{erase_action, Phrase("Erase")}, {action::back, Phrase("Leave")}};
  const bool on_done = keys_.selected() == done_key;
  if (on_done || context_.device != Device::keyboard)
    prompts.insert(prompts.begin(), {done_action, Phrase("Done")});
  if (!on_done && context_.device != Device::touch)
    prompts.insert(prompts.begin(), {action::confirm, Phrase("Choose")});
  return prompts;
}

}  // namespace quartet
