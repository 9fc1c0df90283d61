#include "ui/text_dialog.h"

#include <algorithm>
#include <utility>

#include "gfx/shapes.h"
#include "text/unicode.h"
#include "text/words.h"
#include "ui/decor.h"
#include "ui/screen_keyboard.h"

namespace quartet {
namespace {

constexpr Action erase_action{"erase"};
constexpr Action done_action{"done"};
constexpr Action next_field_action{"next_field"};
constexpr Action previous_field_action{"previous_field"};
constexpr int field_pitch = 28;
constexpr int field_padding = 8;

// Letters and Space are not bound, because they type text.
const Bindings& typing_bindings() {
  static const Bindings bindings{
      {action::up, Phrase("Up"), {}, {Button::up, Button::stick_up}},
      {action::down, Phrase("Down"), {}, {Button::down, Button::stick_down}},
      {action::left, Phrase("Left"), {}, {Button::left, Button::stick_left}},
      {action::right, Phrase("Right"), {}, {Button::right, Button::stick_right}},
      {action::confirm, Phrase("Choose"), {}, {Button::a}},
      {next_field_action, Phrase("Down"), {Key::tab, Key::down}, {Button::right_shoulder}},
      {previous_field_action, Phrase("Up"), {Key::up}, {Button::left_shoulder}},
      {erase_action, Phrase("Erase"), {Key::backspace}, {Button::b}},
      {done_action, Phrase("Done"), {Key::enter}, {Button::start}},
      {action::back, Phrase("Back"), {Key::escape}, {Button::back}},
  };
  return bindings;
}

void draw_text_field(const Painter& painter, Rect place, const std::string& text) {
  draw_well(painter.canvas, place);
  painter.text(place.inset(field_padding, 0), printable(text),
               {.color = ink::white, .align = Align::left});
}

class TextDialog : public Screen {
 public:
  TextDialog(Context& context, TextForm form)
      : Screen(context), form_(std::move(form)), field_(form_.first_field), keyboard_(context) {
    for (const TextForm::Field& field : form_.fields)
      lines_.push_back({decode_utf8(field.suggestion)});
    ask_host();
  }

  Go on_action(ActionEvent event) override {
    if (event.presses(action::back)) return cancel();
    if (event.presses(done_action)) return next_field();
    if (event.presses(next_field_action)) field_ = (field_ + 1) % lines_.size();
    if (event.presses(previous_field_action)) field_ = (field_ + lines_.size() - 1) % lines_.size();
    if (event.action == erase_action && event.phase != ActionEvent::Phase::released) erase();
    return follow(keyboard_.on_action(event));
  }

  Go on_pointer(PointerEvent event) override {
    for (std::size_t field = 0; field < lines_.size() && !is_asking_host_; ++field) {
      if (event.phase == PointerEvent::Phase::pressed && row_of(field).contains(event.at))
        field_ = field;
    }
    return shows_keyboard() ? follow(keyboard_.on_pointer(event)) : Go{};
  }

  std::vector<Rect> targets() const override {
    return shows_keyboard() ? keyboard_.targets() : std::vector<Rect>();
  }

  std::optional<Go> on_input(const ExtraInput& input) override {
    if (const auto* typed = std::get_if<TextEvent>(&input)) on_text(typed->text);
    if (const auto* answer = std::get_if<AnswerEvent>(&input)) return on_answer(answer->text);
    return std::nullopt;
  }
  void on_text(std::string_view text) {
    const std::u32string characters = decode_utf8(text.substr(0, max_typed_bytes));
    bool has_added = false;
    for (const char32_t character : characters) has_added = add(character) || has_added;
    context().play_menu_sound(has_added ? "move" : "refuse");
    note_change();
  }

  Go on_answer(const std::optional<std::string>& text) {
    if (!text) return cancel();
    lines_[field_] = {.suggested = false};
    on_text(*text);
    return next_field();
  }

  void on_close() override {
    context().host.set_typing(false);  // Closes a phone's form, even if the screen below types too.
    if (form_.keep && !form_.keeps_every_change && !is_cancelled_) form_.keep(texts());
  }
  void lay_out() override { keyboard_.lay_out(); }

  void draw(const Painter& painter) const override {
    if (is_asking_host_) return;
    draw_titled_panel(painter, panel(), painter.tr(form_.title));
    for (std::size_t field = 0; field < lines_.size(); ++field)
      draw_row(painter, row_of(field), field);
    if (shows_keyboard()) keyboard_.draw(painter);
  }

  const Bindings& bindings() const override { return typing_bindings(); }
  std::vector<Prompt> prompts() const override {
    if (is_asking_host_) return {};
    std::vector<Prompt> prompts{
        {done_action, Phrase("Done")},
        {action::back, form_.keeps_every_change ? Phrase("Back") : Phrase("Cancel")}};
    if (context().device == Device::gamepad)
      prompts.insert(prompts.begin(),
                     {{action::confirm, Phrase("Choose")}, {erase_action, Phrase("Erase")}});
    return prompts;
  }
  Traits traits() const override { return {.is_overlay = true, .is_typing = true}; }

 private:
  static constexpr std::size_t max_typed_bytes = 1024;  // At once, as by pasting.

  struct Line {
    std::u32string characters;
    bool suggested = true;
  };

  bool shows_keyboard() const { return context().device != Device::keyboard && !is_asking_host_; }

  Rect panel() const {
    const Size size{std::min(form_.longest > 12 ? 380 : 240, stage().width),
                    panel_title_height + 14 + field_pitch * static_cast<int>(lines_.size())};
    const int bottom = shows_keyboard() ? keyboard_.targets().front().y : stage().footer().y;
    return stage().strip(0, bottom).middle(size);
  }
  Rect row_of(std::size_t field) const {
    return panel()
        .strip(panel_title_height + 8 + field_pitch * static_cast<int>(field), 24)
        .inset(14, 0);
  }

  TextForm::Texts texts() const {
    TextForm::Texts trimmed;
    trimmed.reserve(lines_.size());
    for (const Line& line : lines_) trimmed.emplace_back(trim(encode_utf8(line.characters)));
    return trimmed;
  }

  void ask_host() {
    const Translator& tr = context().tr;
    const std::string& label = form_.fields[field_].label;
    is_asking_host_ = (is_asking_host_ || context().device == Device::touch) &&
                      context().host.ask_for_text(
                          {tr(form_.title) + (label.empty() ? "" : " · " + label), texts()[field_],
                           form_.longest, tr(Phrase("Done")), tr(Phrase("Cancel"))});
  }

  Go follow(std::optional<ScreenKeyboard::Stroke> stroke) {
    using Kind = ScreenKeyboard::Stroke::Kind;
    if (!stroke) return {};
    if (stroke->kind == Kind::erase) erase();
    if (stroke->kind == Kind::character) on_text(encode_utf8({&stroke->character, 1}));
    return stroke->kind == Kind::done ? next_field() : Go{};
  }

  bool add(char32_t character) {
    Line& line = lines_[field_];
    // Space also chooses in menus, so a stray press must not erase the suggestion.
    if (character == U' ' && (line.suggested || line.characters.empty())) return false;
    const bool has_room = line.suggested || std::ssize(line.characters) < form_.longest;
    // A character that the font lacks is kept all the same, and drawn as a replacement mark.
    if (!has_room || character == replacement_character || is_control(character)) return false;
    if (line.suggested) line = {.suggested = false};
    line.characters += character;
    return true;
  }

  // In an empty field, goes back to the previous field.
  void erase() {
    Line& line = lines_[field_];
    line.suggested = false;
    if (!line.characters.empty()) {
      line.characters.pop_back();
    } else if (field_ > 0) {
      --field_;
    }
    context().play_menu_sound("back");
    note_change();
  }

  void note_change() const {
    if (form_.keeps_every_change) form_.keep(texts());
  }

  Go next_field() {
    context().play_menu_sound("choose");
    lines_[field_].suggested = false;
    if (field_ + 1 < lines_.size()) {
      ++field_;
      ask_host();
      return {};
    }
    note_change();
    Go go = form_.then ? form_.then(texts()) : Go{};
    go.closes = this;
    return go;
  }

  Go cancel() {
    is_cancelled_ = true;
    return go_back();
  }

  void draw_row(const Painter& painter, Rect row, std::size_t field) const {
    const std::string& label = form_.fields[field].label;
    const int indent = label.empty() ? 0 : 60;
    const Rect place{row.x + indent, row.y, row.width - indent, row.height};
    if (!label.empty()) painter.text(row, label, {.font = Font::small(), .align = Align::left});

    // A level's title may be a megabyte long, and no line shows more characters than it has pixels.
    const std::string text = encode_utf8(lines_[field].characters.substr(0, place.width));
    draw_text_field(painter, place, text);
    if (field != field_) return;
    const Rect line = place.inset(field_padding, 4);
    const int width = std::min(line.width, text_width(text, Font::normal()));
    draw_outline(painter.canvas, place, style::accent);
    if (lines_[field].suggested)
      painter.canvas.tint({line.x, line.y, width, line.height}, ink::blue[2], 45);
    if (age() / 20 % 2 == 0)
      painter.canvas.fill({line.x + width + 1, line.y, 2, line.height}, style::accent);
  }

  TextForm form_;
  std::vector<Line> lines_;
  std::size_t field_;
  ScreenKeyboard keyboard_;
  bool is_asking_host_ = false;
  bool is_cancelled_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_text_dialog(Context& context, TextForm form) {
  return std::make_unique<TextDialog>(context, std::move(form));
}

}  // namespace quartet
