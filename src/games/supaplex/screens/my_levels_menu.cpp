#include "games/supaplex/screens/my_levels_menu.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/editor/import_export.h"
#include "games/supaplex/editor/solution_remark.h"
#include "games/supaplex/screens/editor_screen.h"
#include "games/supaplex/screens/frontend.h"
#include "games/supaplex/screens/list_menu.h"
#include "games/supaplex/view/art.h"
#include "text/unicode.h"
#include "ui/file_picker.h"
#include "ui/icons.h"
#include "ui/question.h"

namespace quartet::supaplex {
namespace {

constexpr Action edit_level_action{"edit"};
constexpr Action export_level_action{"export"};
constexpr Action delete_level_action{"delete"};

// The list's first rows, above the levels.
constexpr std::array own_level_commands{Phrase("New level"), Phrase("New classic level"),
                                        Phrase("Import a file")};
constexpr int classic_level_row = 1;
constexpr int import_row = 2;

class MyLevelsMenu : public ListMenu {
 public:
  explicit MyLevelsMenu(Context& context) : ListMenu(context, Phrase("My levels")) {
    MyLevelsMenu::on_return();
  }

  Go on_action(ActionEvent event) override {
    const OwnLevel* own = selected();
    if (own == nullptr || !event.is_press()) return ListMenu::on_action(event);
    if (event.action == delete_level_action) return ask_to_delete(*own);
    if (event.action == edit_level_action && context().check(own->level))
      return Go::open(make_editor(context(), *own->level, SaveTarget::of(context().host, *own)));
    if (event.action == export_level_action && context().check(own->level))
      return export_level(context(), *own->level, label_keeper(*own));
    if (event.action == action::share && context().check(own->level))
      return share_own_level(context(), *own->level, label_keeper(*own));
    return ListMenu::on_action(event);
  }

  std::optional<Go> on_input(const ExtraInput& input) override {
    if (const auto* file = std::get_if<TextFile>(&input)) return on_file(*file);
    return ListMenu::on_input(input);
  }
  std::optional<Go> on_file(const TextFile& file) {
    if (!is_one_level(file)) return std::nullopt;
    const std::optional<std::string> stored = import_level(context(), file);
    on_return();
    if (stored) select_file(*stored);
    return Go{};
  }

  // Reloads the list. Selects any level that was added or changed, or else the same one as before,
  // which may now be in another row.
  void on_return() override {
    std::string selected_file = selected() != nullptr ? selected()->file : "";
    std::map<std::string, std::string> old_hashes;
    for (const OwnLevel& own : levels_) old_hashes[own.file] = own.hash;
    levels_ = load_my_levels(context().host.storage());
    auto old_solutions = std::exchange(solutions_, {});
    for (const OwnLevel& own : levels_) {
      if (old_hashes[own.file] != own.hash) selected_file = own.file;
      solutions_.insert(old_solutions.extract(own.hash));
      if (own.level) solutions_.try_emplace(own.hash, *own.level);
    }
    set_row_count(static_cast<int>(own_level_commands.size() + levels_.size()));
    select_file(selected_file);
    check_solutions();
  }

  void on_frame(int /*subtick*/) override { check_solutions(); }

  const Bindings& bindings() const override { return my_levels_bindings(); }
  std::vector<Prompt> prompts() const override {
    if (selected() == nullptr) return Screen::prompts();
    return {{action::confirm, Phrase("Play")},       {edit_level_action, Phrase("Edit")},
            {action::share, Phrase("Share")},        {export_level_action, Phrase("Export")},
            {delete_level_action, Phrase("Delete")}, {action::back, Phrase("Back")}};
  }

 private:
  const OwnLevel* level_in(int row) const {
    return row < std::ssize(own_level_commands) ? nullptr
                                                : &levels_[row - own_level_commands.size()];
  }
  const OwnLevel* selected() const { return level_in(selected_row()); }

  void select_file(const std::string& file) {
    const auto found = std::ranges::find(levels_, file, &OwnLevel::file);
    if (found != levels_.end())
      select_row(static_cast<int>(std::ssize(own_level_commands) + (found - levels_.begin())));
  }

  // The checks take turns, so that one very long solution does not hold up the others.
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

  bool has_more_to_offer(int row) const override { return level_in(row) != nullptr; }
  Level blank_level() const { return Draft::blank_level(selected_row() == classic_level_row); }

  Go choose() override {
    const OwnLevel* own = selected();
    if (selected_row() == import_row) return pick_file(context());
    if (own == nullptr) return Go::open(make_editor(context(), blank_level()));
    if (!context().check(own->level)) return {};
    return Go::open(frontend().play(context(), new_run(start_level(*own->level))));
  }

  // The title and the author that exporting or sharing asks for are kept, unless the file has
  // changed meanwhile.
  LabelKeeper label_keeper(const OwnLevel& own) {
    return [this, own](const Level& labelled) {
      if (own.is_autosave()) return;
      context().check(SaveTarget::of(context().host, own)
                          .save(context().host, labelled, SaveTarget::Mode::if_unchanged));
    };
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
    const std::string title = own.level ? shown_title(own.level->setup, tr.language()) : "";
    return printable(title.empty() ? own.file.substr(own.file.rfind('/') + 1) : title);
  }

  void draw_row(const Painter& painter, Rect icon, Rect words, int row) const override {
    const OwnLevel* own = level_in(row);
    if (own == nullptr) {
      draw_command(painter, icon, words, row == import_row ? "import" : "plus",
                   own_level_commands[row]);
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

  void draw_command_details(const Painter& painter, Rect area) const {
    constexpr std::array captions{Phrase("Draw a level, test it, and keep it here."),
                                  Phrase("The same, with the rules and objects of 1991."),
                                  Phrase("Choose a level's file, or drop one on the window.")};
    if (selected_row() == import_row) {
      draw_drop_target(painter.canvas, {":O::*", "@.:C:", "::*::", "C:::E"}, /*is_classic=*/false);
    } else {
      draw_level(painter.canvas, blank_level());
    }
    painter.fitted(area, painter.tr(captions[selected_row()]), {.color = style::quiet_text});
  }

  void draw_details(const Painter& painter, Rect area) const override {
    const OwnLevel* own = selected();
    if (own == nullptr) {
      draw_command_details(painter, area);
      return;
    }
    if (!own->level) {
      draw_error(painter, own->level.error());
      return;
    }
    const Level& level = *own->level;
    const auto [width, height] = size_of(level.setup.rows);
    draw_level(painter.canvas, level);
    painter.text(area.strip(0, 16),
                 fmt::format("{} × {} · {}", width, height,
                             painter.tr(Phrase("Electrons: {0}"), level.setup.needed)));
    if (own->is_autosave()) {
      painter.text(area.strip(22, 16), painter.tr(Phrase("Unsaved work")),
                   {.color = style::accent});
    } else if (const auto remark = remark_on(solution_of(*own))) {
      painter.fitted(area.strip(18, 24), painter.tr(remark->words), {.color = remark->color});
    }
  }

  std::vector<OwnLevel> levels_;
  std::map<std::string, SolutionCheck> solutions_;  // By the hash of the level's file.
  std::string next_to_check_;
};

}  // namespace

const Bindings& my_levels_bindings() {
  static const Bindings bindings = menu_bindings_and(
      "my_levels", {{edit_level_action, Phrase("Edit"), {Key::e}, {Button::x}},
                    {export_level_action, Phrase("Export"), {Key::x}, {Button::y}},
                    {delete_level_action, Phrase("Delete"), {Key::backspace}, {Button::back}},
                    share_binding()});
  return bindings;
}

std::unique_ptr<Screen> make_my_levels_menu(Context& context) {
  return std::make_unique<MyLevelsMenu>(context);
}

}  // namespace quartet::supaplex
