#include "games/supaplex/editor/my_levels_menu.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "games/supaplex/editor/editor.h"
#include "games/supaplex/editor/import_export.h"
#include "games/supaplex/editor/map_view.h"
#include "games/supaplex/editor/solution_remark.h"
#include "games/supaplex/game.h"
#include "games/supaplex/rules/rules.h"
#include "games/supaplex/view/backdrop.h"
#include "games/supaplex/view/thumbnail.h"
#include "gfx/shapes.h"
#include "shell/launcher/continue_dialog.h"
#include "store/replays.h"
#include "text/unicode.h"
#include "ui/decor.h"
#include "ui/file_picker.h"
#include "ui/icons.h"
#include "ui/question.h"
#include "ui/scroll_list.h"

namespace quartet::supaplex {
namespace {

constexpr Action edit_level_action{"edit"};
constexpr Action export_level_action{"export"};
constexpr Action delete_level_action{"delete"};

constexpr Rect own_level_list{style::margin, 50, 280, 276};
constexpr Rect own_level_panel{own_level_list.right() + 8, own_level_list.y, 320,
                               own_level_list.height};
constexpr Rect own_level_picture = own_level_panel.strip(10, 204).inset(10, 0);

// The list's first rows, above the levels.
constexpr std::array own_level_commands{Phrase("New level"), Phrase("Import a file")};

class MyLevelsMenu : public Screen {
 public:
  explicit MyLevelsMenu(Context& context) : Screen(context), list_(context, style::row_height) {
    list_.move_to(own_level_list);
    MyLevelsMenu::on_return();
  }

  Go on_action(ActionEvent event) override {
    if (event.presses(action::back)) return go_back();
    if (list_.on_action(event)) return choose();
    const OwnLevel* own = selected();
    if (own == nullptr || !event.is_press()) return {};
    if (event.action == delete_level_action) return ask_to_delete(*own);
    if (event.action == edit_level_action && context().check(own->level))
      return Go::open(make_editor(context(), *own->level, SaveTarget::of(context().host, *own)));
    if (event.action == export_level_action && context().check(own->level))
      export_level(context(), *own->level);
    return {};
  }

  // The first click on a level only selects it, for the footer's buttons to act on.
  Go on_pointer(PointerEvent event) override {
    const int before = list_.selected();
    if (!list_.on_pointer(event)) return {};
    return selected() == nullptr || list_.selected() == before ? choose() : Go{};
  }

  void on_wheel(int notches) override { list_.on_wheel(notches); }

  std::optional<Go> on_file(const TextFile& file) override {
    if (looks_like_json(file)) return std::nullopt;
    const std::optional<std::string> stored = import_level(context(), file);
    on_return();
    if (stored) select_file(*stored);
    return Go{};
  }

  // Reloads the list. Selects any level that was added or changed, or else the same one as before,
  // which may now be in another row.
  void on_return() override {
    const std::string selected_file = selected() != nullptr ? selected()->file : "";
    const std::vector<OwnLevel> before =
        std::exchange(levels_, load_my_levels(context().host.storage()));
    list_.set_count(static_cast<int>(own_level_commands.size() + levels_.size()));
    select_file(selected_file);
    for (const OwnLevel& own : levels_) {
      const auto old = std::ranges::find(before, own.file, &OwnLevel::file);
      if (old == before.end() || old->hash != own.hash) select_file(own.file);
      if (own.level) solutions_.try_emplace(own.hash, *own.level);
    }
    std::erase_if(solutions_, [&](const auto& checked) {
      return std::ranges::count(levels_, checked.first, &OwnLevel::hash) == 0;
    });
    check_solutions();
  }

  void on_frame() override { check_solutions(); }

  void draw(const Painter& painter) const override {
    draw_backdrop(painter.canvas, age());
    draw_header(painter, painter.tr(Phrase("My levels")));
    draw_footer(painter);
    list_.draw(painter, [&](Rect row, int index) { draw_row(painter, row, index); });
    draw_panel(painter, own_level_panel);
    draw_well(painter.canvas, own_level_picture);
    draw_details(painter, own_level_panel.strip(222, 48).inset(12, 0));
  }

  const Bindings& bindings() const override { return my_levels_bindings(); }
  std::vector<Prompt> prompts() const override {
    if (selected() == nullptr) return Screen::prompts();
    return {{action::confirm, Phrase("Play")},
            {edit_level_action, Phrase("Edit")},
            {export_level_action, Phrase("Export")},
            {delete_level_action, Phrase("Delete")},
            {action::back, Phrase("Back")}};
  }

 private:
  const OwnLevel* level_in(int row) const {
    return row < std::ssize(own_level_commands) ? nullptr
                                                : &levels_[row - own_level_commands.size()];
  }
  const OwnLevel* selected() const { return level_in(list_.selected()); }

  void select_file(const std::string& file) {
    const auto found = std::ranges::find(levels_, file, &OwnLevel::file);
    if (found != levels_.end())
      list_.select(static_cast<int>(std::ssize(own_level_commands) + (found - levels_.begin())));
  }

  // They take turns, so that one very long solution does not hold up the others.
  void check_solutions() {
    if (solutions_.empty()) return;
    auto next = solutions_.lower_bound(next_to_check_);
    std::size_t done_in_a_row = 0;
    context().work_for(solution_check_time, [&] {
      if (next == solutions_.end()) next = solutions_.begin();
      done_in_a_row = (next++)->second.work() ? 0 : done_in_a_row + 1;
      return done_in_a_row < solutions_.size();
    });
    next_to_check_ = next == solutions_.end() ? "" : next->first;
  }

  SolutionStatus solution_of(const OwnLevel& own) const {
    return own.level ? solutions_.at(own.hash).status() : SolutionStatus::absent;
  }

  Go choose() {
    context().play_menu_sound("choose");
    const OwnLevel* own = selected();
    if (own == nullptr)
      return list_.selected() == 0 ? Go::open(make_editor(context())) : pick_file(context(), *this);
    if (!context().check(own->level)) return {};
    return Go::open(start_or_continue(context(), game(), new_run(start<Rules>(own->level->setup))));
  }

  Go ask_to_delete(const OwnLevel& own) {
    const auto remove = [this, file = own.file, hash = own.hash] {
      if (!remove_level(context().host.storage(), file, hash))
        context().notices.post({context().tr(Phrase("Not deleted: it was changed elsewhere"))});
      return Go{};
    };
    return Go::open(std::make_unique<Question>(
        context(), Phrase("Delete the level?"), name_of(own, context().tr),
        std::vector<MenuItem>{cancel_item(), {Phrase("Delete"), "bin", remove}}));
  }

  static std::string name_of(const OwnLevel& own, const Translator& tr) {
    const std::string title = own.level ? title_in(own.level->setup, tr.language()) : "";
    return printable(title.empty() ? own.file.substr(own.file.rfind('/') + 1) : title);
  }

  void draw_row(const Painter& painter, Rect row, int index) const {
    const Rect icon{row.x, row.y, 14, row.height};
    const Rect words{icon.right() + 6, row.y, row.width - 20, row.height};
    const OwnLevel* own = level_in(index);
    if (own == nullptr) {
      draw_icon(painter.canvas, icon, index == 0 ? "plus" : "import", ink::blue[3]);
      painter.text(words, painter.tr(own_level_commands[index]),
                   {.color = ink::blue[4], .align = Align::left});
      return;
    }
    if (own->is_autosave()) {
      draw_icon(painter.canvas, icon, "pencil", style::accent);
    } else if (solution_of(*own) == SolutionStatus::wins) {
      painter.canvas.draw_centred(sign("won"), icon.centre());
    }
    const std::string name = name_of(*own, painter.tr);
    painter.text(
        words, name,
        {font_to_fit(name, words.width), own->level ? style::text : style::bad, Align::left});
  }

  void draw_preview(Canvas& canvas, const Rows& rows) const {
    const Rect life_size = own_level_picture.middle(size_of(rows) * Tileset::small().side);
    if (life_size.overlap(own_level_picture) == life_size) {
      draw_static_map({canvas, Tileset::small(), life_size.corner(), life_size, age()}, rows);
    } else {
      canvas.draw_centred(make_thumbnail(Grid::of(rows), own_level_picture.size()),
                          own_level_picture.centre());
    }
  }

  // An illustration for importing: a level on a hovering sheet of paper.
  void draw_drop_target(Canvas& canvas) const {
    const Rect target = own_level_picture.inset(10);
    draw_glow(canvas, target, ink::green[1]);
    const Rect sheet = target.middle({90, 112}).moved({0, sway(age(), 160, 3) - 12});
    fill_rounded(canvas, sheet.moved({3, 3}), ink::black, 3);
    fill_rounded(canvas, sheet, ink::steel[3], 3);
    for (int line = 0; line < 3; ++line)
      canvas.fill({sheet.x + 10, sheet.y + 10 + 7 * line, 70 - 18 * line, 2}, ink::steel[1]);
    const Rect map = sheet.strip(42, 56).inset(10, 0);
    canvas.fill(map, ink::black);
    draw_static_map({canvas, Tileset::small(), map.corner(), map, age()},
                    {":O::*", "@.:C:", "::*::", "C:::E"});
    draw_icon(canvas, target.strip(target.height - 24, 16), "import", style::accent);
  }

  void draw_command(const Painter& painter, Rect area) const {
    const bool is_new_level = list_.selected() == 0;
    if (is_new_level) {
      draw_preview(painter.canvas, Draft::blank_level().setup.rows);
    } else {
      draw_drop_target(painter.canvas);
    }
    painter.paragraph(
        area,
        painter.tr(is_new_level ? Phrase("Draw a level, test it, and keep it here.")
                                : Phrase("Choose a level's file, or drop one on the window.")),
        {.color = style::quiet_text});
  }

  void draw_details(const Painter& painter, Rect area) const {
    const OwnLevel* own = selected();
    if (own != nullptr && !own->level) {
      painter.paragraph(own_level_picture.inset(10), painter.tr(own->level.error()),
                        {.font = Font::small(), .color = style::bad});
      return;
    }
    if (own == nullptr) {
      draw_command(painter, area);
      return;
    }
    const Level& level = *own->level;
    const Grid grid = Grid::of(level.setup.rows);
    draw_preview(painter.canvas, level.setup.rows);
    painter.text(area.strip(0, 16),
                 fmt::format("{} × {} · {}", grid.size.width, grid.size.height,
                             painter.tr(Phrase("Electrons: {0}"), level.setup.needed)));
    if (own->is_autosave()) {
      painter.text(area.strip(22, 16), painter.tr(Phrase("Unsaved work")),
                   {.color = style::accent});
    } else if (const auto remark = remark_on(solution_of(*own))) {
      painter.text(area.strip(22, 16), painter.tr(remark->words), {.color = remark->color});
    }
  }

  std::vector<OwnLevel> levels_;
  std::map<std::string, SolutionCheck> solutions_;  // By the hash of the level's file.
  std::string next_to_check_;
  ScrollList list_;
};

}  // namespace

const Bindings& my_levels_bindings() {
  static const Bindings bindings = menu_bindings_and(
      "my_levels", {{edit_level_action, Phrase("Edit"), {Key::e}, {Button::x}},
                    {export_level_action, Phrase("Export"), {Key::x}, {Button::y}},
                    {delete_level_action, Phrase("Delete"), {Key::backspace}, {Button::back}}});
  return bindings;
}

std::unique_ptr<Screen> make_my_levels_menu(Context& context) {
  return std::make_unique<MyLevelsMenu>(context);
}

}  // namespace quartet::supaplex
