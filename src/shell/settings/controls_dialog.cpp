#include "shell/settings/controls_dialog.h"

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "gfx/shapes.h"
#include "shell/settings/touch_controls_dialog.h"
#include "ui/decor.h"
#include "ui/question.h"
#include "ui/scroll_list.h"

namespace quartet {
namespace {

constexpr int controls_row_height = 24;
constexpr int key_cell_width = 52;
constexpr int listening_ticks = 5 * ticks_per_second;
constexpr Action clear_control_action{"clear"};
constexpr Action defaults_action{"defaults"};

class ControlsDialog : public Screen {
 public:
  ControlsDialog(Context& context, Phrase title, Bindings defaults)
      : Screen(context),
        title_(title),
        defaults_(with_shortcuts(std::move(defaults))),
        list_(context),
        column_(context.device == Device::gamepad ? controls_per_action : 0) {
    bindings_.push_back({clear_control_action, Phrase("Clear"), {Key::backspace}, {Button::x}});
    bindings_.push_back({defaults_action, Phrase("Defaults"), {Key::r}, {Button::y}});
    list_.set_count(static_cast<int>(defaults_.size()));
  }

  std::optional<Go> on_input(const ExtraInput& input) override {
    if (const auto* control = std::get_if<Control>(&input)) return on_control(*control);
    if (const auto* wheel = std::get_if<WheelEvent>(&input))
      list_.on_wheel(listening_ticks_ == 0 ? wheel->notches : 0);
    return std::nullopt;
  }
  std::optional<Go> on_control(Control control) {
    if (listening_ticks_ == 0) return std::nullopt;
    listening_ticks_ = 0;
    if (control == Control(Key::escape) && escape_cancels()) return Go{};
    // A press on the other kind of device cancels the rebinding.
    return std::holds_alternative<Key>(control) == (device() == Device::keyboard) ? propose(control)
                                                                                  : Go{};
  }

  Go on_action(ActionEvent event) override {
    if (event.presses(action::back)) return go_back();
    if (event.presses(defaults_action)) return ask_for_defaults();
    if (event.presses(clear_control_action)) clear();
    if (event.presses(action::left) || event.presses(action::right)) {
      column_ = (column_ + (event.action == action::left ? columns - 1 : 1)) % columns;
      context().play_menu_sound("move");
    }
    if (listening_ticks_ == 0 && list_.on_action(event)) listen();
    return {};
  }

  Go on_pointer(PointerEvent event) override {
    if (listening_ticks_ > 0) {
      if (event.phase == PointerEvent::Phase::pressed) listening_ticks_ = 0;
      return {};
    }
    if (!list_.on_pointer(event)) return {};
    for (int column = 0; column < columns; ++column) {
      if (event.at.x >= cell_in(first_row(), column).x) column_ = column;
    }
    listen();
    return {};
  }

  std::vector<Rect> targets() const override {
    std::vector<Rect> cells;
    for (const Rect row : list_.targets()) {
      for (int column = 0; column < columns; ++column)
        cells.push_back({cell_in(first_row(), column).x, row.y, key_cell_width, row.height});
    }
    return cells;
  }

  void lay_out() override {
    const Rect room = centred(stage().over_footer().inset(0, 2), {up_to(480)});
    const int row_height =
        stage().target(room.width < 440 ? 2 * controls_row_height - 6 : controls_row_height);
    const int whole_list = row_height * static_cast<int>(defaults_.size()) + 12;
    const auto [heading, list] = rows_of(room, {52, up_to(whole_list)});
    heading_ = heading.strip(0, 51).inset(1, 0);
    list_.move_to(list, row_height);
  }

  Go tick() override {
    count_down(listening_ticks_);
    return {};
  }

  void draw(const Painter& painter) const override {
    const Bindings rows = context().rebound(defaults_);
    draw_heading(painter);
    list_.draw(painter, [&](Rect row, int index) {
      painter.fitted(parts_of(row)[0], painter.tr(rows[index].label), {.align = Align::left});
      for (int column = 0; column < columns; ++column)
        draw_cell(painter, cell_in(row, column), rows, index, column);
    });
  }

  const Bindings& bindings() const override { return bindings_; }
  std::vector<Prompt> prompts() const override {
    if (listening_ticks_ > 0) return {};
    return {{action::confirm, Phrase("Change")},
            {clear_control_action, Phrase("Clear")},
            {defaults_action, Phrase("Defaults")},
            {action::back, Phrase("Back")}};
  }
  Traits traits() const override {
    return {.is_overlay = true, .is_animated = listening_ticks_ > 0};
  }

 private:
  static constexpr int columns = 2 * controls_per_action;  // The keys, and then the buttons.

  static Device device_of(int column) {
    return column < controls_per_action ? Device::keyboard : Device::gamepad;
  }
  Device device() const { return device_of(column_); }

  // The action's name, and beside or below it the cells.
  static std::array<Rect, 2> parts_of(Rect row) {
    return flow(row, {{at_least(190), {16, controls_row_height}},
                      {columns * key_cell_width, {20, controls_row_height}}});
  }
  static Rect cell_in(Rect row, int column) {
    const Rect cells = parts_of(row)[1];
    return {cells.x + column * key_cell_width, cells.y, key_cell_width, cells.height};
  }
  Rect first_row() const { return list_.targets().front().inset(ScrollList::row_padding, 0); }

  // An action that has lost its default Esc, such as Pause, can be given it back.
  bool escape_cancels() const {
    const auto has_escape = [this](const Bindings& rows) {
      return std::ranges::count(rows[list_.selected()].keys, Key::escape) > 0;
    };
    return device() != Device::keyboard || !has_escape(defaults_) ||
           has_escape(context().rebound(defaults_));
  }

  void listen() {
    const bool is_fixed = defaults_[list_.selected()].scope.empty();
    context().play_menu_sound(is_fixed ? "refuse" : "choose");
    if (!is_fixed) listening_ticks_ = listening_ticks;
  }

  void store(std::optional<Control> control) {
    const Bindings rows = context().rebound(defaults_);
    context().change_settings([&](Settings& settings) {
      rebind(settings.controls, rows, rows[list_.selected()], device(),
             column_ % controls_per_action, control);
    });
    context().play_menu_sound("adjust");
  }

  // An action's last key or button cannot be cleared. Otherwise the player could be left unable to
  // work the menus and undo the change.
  void clear() {
    const Binding row = context().rebound(defaults_)[list_.selected()];
    if (row.scope.empty() || controls_of(row, device()).size() < 2) {
      context().play_menu_sound("refuse");
    } else {
      store(std::nullopt);
    }
  }

  Go propose(Control control) {
    const Bindings rows = context().rebound(defaults_);
    const Binding& row = rows[list_.selected()];
    const Binding* other = find_conflict(rows, row, control);
    if (other == nullptr) {
      store(control);
      return {};
    }
    const Translator& tr = context().tr;
    const std::string words = tr(Phrase("{0} is already used for “{1}”."),
                                 name_of(control, context().keyboard), tr(other->label));
    std::vector<MenuItem> answers{cancel_item()};
    const bool leaves_other_unbound =
        column_ % controls_per_action >= std::ssize(controls_of(row, device())) &&
        controls_of(*other, device()).size() == 1;
    if (!leaves_other_unbound && !other->scope.empty())
      answers.insert(answers.begin(), {Phrase("Swap them"), "swap", [this, control] {
                                         store(control);
                                         return Go{};
                                       }});
    return Go::open(
        std::make_unique<Question>(context(), Phrase("Already in use"), words, answers));
  }

  Go ask_for_defaults() {
    const auto restore = [this] {
      context().change_settings(
          [&](Settings& settings) { restore_defaults(settings.controls, defaults_); });
      return Go{};
    };
    return Go::open(std::make_unique<Question>(
        context(), Phrase("Defaults"),
        context().tr(Phrase("All the keys and buttons in this table go back to their defaults.")),
        std::vector<MenuItem>{{Phrase("Restore them"), "restart", restore}, cancel_item()}));
  }

  void draw_heading(const Painter& painter) const {
    const Rect panel = heading_;
    draw_sign(painter.canvas, panel, painter.theme, /*lit=*/true, 0);
    if (listening_ticks_ > 0) {
      draw_request(painter, panel);
    } else {
      draw_titles(painter, panel);
    }
  }

  void draw_request(const Painter& painter, Rect panel) const {
    const std::string words = painter.tr(
        device() == Device::keyboard ? Phrase("Press a key… {0}") : Phrase("Press a button… {0}"),
        listening_ticks_ / ticks_per_second + 1);
    painter.text(panel.strip(6, 24), words, {.color = style::good});
    const bool offers_escape = painter.device == Device::keyboard && escape_cancels();
    painter.text(panel.strip(32, 12),
                 painter.tr(offers_escape ? Phrase("Esc cancels") : Phrase("Wait to cancel")),
                 {.font = Font::small(), .color = ink::white});
  }

  void draw_titles(const Painter& painter, Rect panel) const {
    const std::string title = painter.tr(title_);
    painter.with_role(DrawnText::Role::title)
        .text(panel.strip(6, 24), title,
              {.font = font_to_fit(title, panel.width - 12, Font::heading()),
               .color = style::accent});
    for (int column = 0; column < columns; ++column) {
      if (column % controls_per_action != 0) continue;
      const Rect first = cell_in(first_row(), column);
      painter.text({first.x, panel.y + 32, controls_per_action * first.width, 12},
                   painter.tr(device_of(column) == Device::keyboard ? Phrase("Keyboard")
                                                                    : Phrase("Gamepad")),
                   {.font = Font::small(), .color = ink::white});
    }
  }

  void draw_cell(const Painter& painter, Rect cell, const Bindings& rows, int index,
                 int column) const {
    const std::vector<Control> controls = controls_of(rows[index], device_of(column));
    const int slot = column % controls_per_action;
    const bool is_selected = index == list_.selected() && column == column_;
    if (is_selected)
      fill_rounded(painter.canvas, cell.inset(1),
                   listening_ticks_ > 0 ? ink::green[3] : ink::copper[2]);
    if (slot >= std::ssize(controls) || (is_selected && listening_ticks_ > 0)) {
      painter.canvas.fill(cell.middle({6, 1}), is_selected ? ink::white : ink::steel[0]);
      return;
    }
    const std::string name = name_of(controls[slot], context().keyboard);
    const Rect cap = cell.middle({key_cap_width(name), cell.height});
    draw_key_cap(painter, cap, name, device_of(column));
    // Marks a conflict. One can arise when a menu key or a shortcut is rebound in another table.
    if (find_conflict(rows, rows[index], controls[slot]) == nullptr) return;
    draw_outline(painter.canvas, cap.inset(-2, 1), style::bad);
    painter.unrecorded().text({cap.right() + 1, cap.y, 8, cap.height}, "!", {.color = style::bad});
  }

  Phrase title_;
  Bindings defaults_;
  Rect heading_;
  ScrollList list_;
  int column_;
  int listening_ticks_ = 0;
  Bindings bindings_ = menu_bindings();
};

}  // namespace

std::unique_ptr<Screen> make_key_table(Context& context, const Bindings& defaults) {
  return std::make_unique<ControlsDialog>(context, Phrase("Controls"), defaults);
}

std::unique_ptr<Screen> make_controls_dialog(Context& context, const Screen& screen) {
  return context.stage.is_for_touch() ? make_touch_controls_dialog(context, screen)
                                      : make_key_table(context, screen.bindings());
}

std::unique_ptr<Screen> make_control_sets_dialog(Context& context) {
  std::vector<MenuItem> items;
  items.reserve(context.control_sets.size());
  for (const ControlSet& set : context.control_sets)
    items.push_back({set.name, set.icon, [&context, &set] {
                       return Go::open(
                           std::make_unique<ControlsDialog>(context, set.name, set.bindings));
                     }});
  return std::make_unique<Dialog>(
      context,
      Dialog::Layout{
          .title = Phrase("Controls"), .width = 260, .selected = context.control_set_in_hand},
      std::move(items));
}

}  // namespace quartet
