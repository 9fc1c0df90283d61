#include "games/supaplex/screens/set_menu.h"

#include <algorithm>

#include "games/supaplex/files/own_sets.h"
#include "games/supaplex/levels/level_key.h"
#include "games/supaplex/screens/level_grid.h"
#include "games/supaplex/screens/list_menu.h"
#include "games/supaplex/screens/pack_dialogs.h"
#include "games/supaplex/screens/pack_menu.h"
#include "games/supaplex/screens/packs_menu.h"
#include "gfx/shapes.h"
#include "text/unicode.h"
#include "ui/text_dialog.h"

namespace quartet::supaplex {
namespace {

constexpr Action move_up_action{"move_up"};
constexpr Action move_down_action{"move_down"};
constexpr Action take_out_action{"take_out"};
constexpr Action done_picking_action{"done"};

struct SetCommand {
  Phrase label;
  std::string_view icon;
};
constexpr std::array<SetCommand, 3> set_commands{{{Phrase("Add levels"), "plus"},
                                                  {Phrase("Rename"), "pencil"},
                                                  {Phrase("Export a file"), "export"}}};

// A pack's levels, each of which a choice puts into the set or takes out of it.
class LevelPicker : public LevelGrid {
 public:
  LevelPicker(Context& context, Pack pack, int number, std::string set_id, const Screen& set_menu)
      : LevelGrid(context, std::move(pack), number),
        set_id_(std::move(set_id)),
        set_menu_(set_menu) {
    read_set();
  }

  Go on_action(ActionEvent event) override {
    return event.presses(done_picking_action) ? Go::back_to(set_menu_)
                                              : LevelGrid::on_action(event);
  }
  const Bindings& bindings() const override { return set_bindings(); }
  std::vector<Prompt> prompts() const override {
    return {{action::confirm, place_of(selected_level()) > 0 ? Phrase("Take out") : Phrase("Add")},
            {done_picking_action, Phrase("Done")},
            {action::back, Phrase("Back")}};
  }

 private:
  void read_set() {
    keys_.clear();
    const Pack set = load_pack(context().host.storage(), set_id_).value_or(Pack{});
    for (const Level& level : set.levels) keys_.push_back(level_key(level));
  }

  // From 1, or 0 for a level that is not in the set.
  int place_of(const Level& level) const {
    const auto found = std::ranges::find(keys_, level_key(level));
    return found == keys_.end() ? 0 : 1 + static_cast<int>(found - keys_.begin());
  }

  bool has_more_to_offer(int /*index*/) const override { return false; }

  Go choose(int index) override {
    const Level& level = pack().levels[index];
    const auto lock = context().host.storage().lock();
    read_set();
    const int place = place_of(level);
    if (place == 0 && std::ssize(keys_) >= most_set_levels) {
      context().notices.post(
          {context().tr(Phrase("A set holds at most {0} levels"), most_set_levels)});
      return refuse();
    }
    context().play_menu_sound("adjust");
    context().check(change_own_set(context().host.storage(), set_id_, [&](OwnSet& set) {
      if (place > 0) set.levels.erase(set.levels.begin() + place - 1);
      if (place == 0) set.levels.push_back(text_in_set(level));
    }));
    read_set();
    return {};
  }

  void draw_name(const Painter& painter, Rect place) const override {
    painter.text(place.strip(0, 16),
                 elided(shown_name(pack(), painter.tr), Font::normal(), place.width),
                 {Font::normal(), style::accent, Align::left});
    painter.text(place.strip(17, 12), painter.tr(Phrase("In your set: {0}"), keys_.size()),
                 {Font::small(), style::text, Align::left});
  }

  void draw_card(const Painter& painter, Rect place, int index) const override {
    LevelGrid::draw_card(painter, place, index);
    if (const int number = place_of(pack().levels[index]); number > 0) {
      const Rect badge = place.strip(0, place.height - 12).middle({34, 22});
      fill_rounded(painter.canvas, badge, ink::green[1], 3);
      painter.text(badge, std::to_string(number), {.color = ink::white});
    }
  }

  std::string set_id_;
  const Screen& set_menu_;
  std::vector<std::string> keys_;  // Of the set's levels, in order.
};

class SetMenu : public ListMenu {
 public:
  SetMenu(Context& context, std::string id)
      : ListMenu(context, Phrase("New set")), set_{std::move(id)} {
    SetMenu::on_return();
  }

  Go on_action(ActionEvent event) override {
    if (selected_level() >= 0 && event.phase != ActionEvent::Phase::released) {
      if (event.action == move_up_action) move(-1);
      if (event.action == move_down_action) move(1);
      if (event.presses(take_out_action))
        change([at = selected_level()](auto& levels) { levels.erase(levels.begin() + at); });
    }
    return ListMenu::on_action(event);
  }

  void on_return() override {
    if (auto loaded = load_pack(context().host.storage(), set_.id); context().check(loaded))
      set_ = std::move(*loaded);
    set_row_count(static_cast<int>(set_commands.size() + set_.levels.size()));
  }

  const Bindings& bindings() const override { return set_bindings(); }
  std::vector<Prompt> prompts() const override {
    if (selected_level() < 0) return Screen::prompts();
    return {{move_up_action, Phrase("Move up")},
            {move_down_action, Phrase("Move down")},
            {take_out_action, Phrase("Take out")},
            {action::back, Phrase("Back")}};
  }

 private:
  // Negative for a command.
  int selected_level() const { return selected_row() - static_cast<int>(set_commands.size()); }

  // Does nothing if another window has changed the number of levels meanwhile.
  void change(const std::function<void(std::vector<std::string>&)>& edit) {
    context().play_menu_sound("adjust");
    context().check(change_own_set(context().host.storage(), set_.id, [&](OwnSet& set) {
      if (set.levels.size() == set_.levels.size()) edit(set.levels);
    }));
    on_return();
  }

  void move(int step) {
    const int from = selected_level();
    if (from + step < 0 || from + step >= std::ssize(set_.levels)) return;
    change([=](auto& levels) { std::swap(levels[from], levels[from + step]); });
    select_row(selected_row() + step);
  }

  bool has_more_to_offer(int row) const override { return row >= std::ssize(set_commands); }

  Go choose() override {
    if (selected_level() >= 0)
      return Go::open(make_pack_menu(context(), set_, selected_level() + 1));
    if (selected_row() == 1) return ask_to_rename_pack(context(), set_);
    if (selected_row() == 2 && !set_.levels.empty()) return export_set(context(), set_);
    return Go::open(make_pack_chooser(context(), [this](Context& shared, Pack pack, int number) {
      return std::make_unique<LevelPicker>(shared, std::move(pack), number, set_.id, *this);
    }));
  }

  std::string title(const Translator& /*tr*/) const override { return set_.name; }

  void draw_row(const Painter& painter, Rect icon, Rect words, int row) const override {
    if (row < std::ssize(set_commands)) {
      draw_command(painter, icon, words, set_commands[row].icon, set_commands[row].label);
      return;
    }
    const Setup& level = set_.levels[row - set_commands.size()].setup;
    painter.text(icon.inset(-3, 0), std::to_string(level.level),
                 {.font = Font::small(), .color = style::accent});
    const std::string name = printable(shown_title(level, painter.tr.language()));
    draw_name(painter, words, name.empty() ? painter.tr(Phrase("Custom level")) : name);
  }

  void draw_details(const Painter& painter, Rect caption) const override {
    if (set_.levels.empty()) {
      painter.fitted(picture().inset(8),
                     painter.tr(Phrase("Add your own levels, or those of any pack.")));
      return;
    }
    draw_level(painter.canvas, set_.levels[std::max(0, selected_level())]);
    painter.text(caption.strip(0, 16), painter.tr(Phrase("In your set: {0}"), set_.levels.size()));
  }

  Pack set_;
};

}  // namespace

std::unique_ptr<Screen> make_set_menu(Context& context, const std::string& id) {
  return std::make_unique<SetMenu>(context, id);
}

Go ask_for_new_set(Context& context, const std::function<void(const std::string&)>& on_made) {
  const std::string usual_name = context.tr(Phrase("My set"));
  const auto make = [&context, on_made, usual_name](const TextForm::Texts& texts) {
    const std::string id = own_set_id(context.new_id());
    if (!context.check(
            rename_pack(context.host.storage(), id, texts[0].empty() ? usual_name : texts[0])))
      return Go{};
    on_made(id);
    return Go::open(make_set_menu(context, id));
  };
  return Go::open(make_text_dialog(context, {.title = Phrase("New set"),
                                             .fields = {{"", usual_name}},
                                             .longest = longest_pack_name,
                                             .then = make}));
}

const Bindings& set_bindings() {
  static const Bindings bindings = menu_bindings_and(
      "set",
      {by_place(
           {move_up_action, Phrase("Move up"), {Key::q, Key::page_up}, {Button::left_shoulder}}),
       by_place({move_down_action,
                 Phrase("Move down"),
                 {Key::e, Key::page_down},
                 {Button::right_shoulder}}),
       {take_out_action, Phrase("Take out"), {Key::backspace, Key::del}, {Button::back}},
       {done_picking_action, Phrase("Done"), {Key::tab}, {Button::y}}});
  return bindings;
}

}  // namespace quartet::supaplex
