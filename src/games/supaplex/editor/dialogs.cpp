#include "games/supaplex/editor/dialogs.h"

#include <algorithm>
#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/supaplex/screens/level_screen.h"
#include "games/supaplex/solver/solver.h"
#include "gfx/shapes.h"
#include "ui/decor.h"
#include "ui/name_entry.h"
#include "ui/question.h"

namespace quartet::supaplex {
namespace {

constexpr int longest_title = 32;  // characters: two lines of the side panel
constexpr Rect title_dialog_panel = style::body.middle({320, 210});
constexpr int least_map_side = 3;
constexpr std::chrono::microseconds solving_time = std::chrono::minutes(1);

std::vector<Prompt> with_back_as_cancel(std::vector<Prompt> prompts) {
  for (Prompt& prompt : prompts) {
    if (prompt.action == action::back) prompt.label = Phrase("Cancel");
  }
  return prompts;
}

class TitleDialog : public Screen {
 public:
  TitleDialog(Context& context, Draft& draft)
      : Screen(context),
        draft_(draft),
        entry_(context, {title_in(draft.level().setup, context.tr.language())},
               title_dialog_panel.strip(82, 114).middle(NameEntry::keyboard_size), longest_title) {
    draft.begin_step();
  }

  Go on_action(ActionEvent event) override {
    if (event.presses(action::back)) {
      is_cancelled_ = true;
      return go_back();
    }
    entry_.on_action(event);
    return close_if_finished();
  }
  Go on_pointer(PointerEvent event) override {
    entry_.on_pointer(event);
    return close_if_finished();
  }
  void on_text(std::string_view text) override { entry_.on_text(text); }
  // The window may be closing too, and the title then belongs in the autosave.
  void on_close() override {
    if (!is_cancelled_) draft_.set_title(context().tr.language(), entry_.names().front());
  }
  void draw(const Painter& painter) const override {
    draw_titled_panel(painter, title_dialog_panel, painter.tr(Phrase("Title")));
    entry_.draw_field(painter, title_dialog_panel.strip(51, 24).inset(22, 0), 0, age());
    entry_.draw_keyboard(painter);
  }

  const Bindings& bindings() const override { return NameEntry::bindings(); }
  std::vector<Prompt> prompts() const override { return with_back_as_cancel(entry_.prompts()); }
  bool is_typing() const override { return true; }
  bool is_overlay() const override { return true; }

 private:
  Go close_if_finished() const { return entry_.finished() ? Go::close(*this) : Go{}; }

  Draft& draft_;
  NameEntry entry_;
  bool is_cancelled_ = false;
};

class SizeDialog : public Dialog {
 public:
  SizeDialog(Context& context, Draft& draft)
      : Dialog(context, {.title = Phrase("Size and goal"), .width = 350},
               {side_item(Phrase("Width"), "width", &Size::width),
                side_item(Phrase("Height"), "height", &Size::height),
                needed_item(),
                {Phrase("Done"), "check", [this] { return finish(); }}}),
        draft_(draft),
        before_(draft.level().setup) {
    draft.begin_step();
  }

  Go on_action(ActionEvent event) override {
    if (event.presses(action::back)) draft_.cancel_step();
    return Dialog::on_action(event);
  }
  std::vector<Prompt> prompts() const override { return with_back_as_cancel(Dialog::prompts()); }

 private:
  // Changes that came to nothing must not cost the level its solution.
  Go finish() {
    if (draft_.level().setup == before_) draft_.cancel_step();
    return Go::close(*this);
  }

  // Always resizes the map as it was when the dialog opened, so that shrinking and growing again
  // loses nothing.
  MenuItem side_item(Phrase label, std::string_view icon, int Size::* side) {
    return {.label = label,
            .icon = icon,
            .adjust =
                [this, side](int step) {
                  Size size = size_of(draft_.rows());
                  size.*side = std::clamp(size.*side + step, std::min(least_map_side, size.*side),
                                          max_map_side);
                  draft_.set_rows(resized(before_.rows, size));
                },
            .draw_value =
                [this, side](const Painter& painter, Rect place) {
                  painter.text(place, std::to_string(size_of(draft_.rows()).*side));
                },
            .repeats = true};
  }

  // A count equal to the number of electrons on the map is shown and stored as "All".
  MenuItem needed_item() {
    return {.label = Phrase("Electrons needed"),
            .icon = "star",
            .adjust =
                [this](int step) {
                  const int wanted = std::clamp(draft_.level().setup.needed + step, 0, max_needed);
                  draft_.set_needed(wanted == Grid::of(draft_.rows()).count(Kind::electron)
                                        ? std::nullopt
                                        : std::optional(wanted));
                },
            .draw_value =
                [this](const Painter& painter, Rect place) {
                  const int needed = draft_.level().setup.needed;
                  painter.text(place, draft_.needed() ? std::to_string(needed)
                                                      : painter.tr(Phrase("All {0}"), needed));
                },
            .repeats = true};
  }

  Draft& draft_;
  Setup before_;
};

class SolveDialog : public Dialog {
 public:
  SolveDialog(Context& context, Draft& draft)
      : Dialog(context, {.title = Phrase("Solving"), .width = 300, .content_height = 62},
               {{Phrase("Cancel"), "cross", [this] { return Go::close(*this); }}}),
        draft_(draft),
        solver_(Rules::start(draft.level().setup)),
        start_(context.host.uptime()) {}

  void on_frame() override {
    context().work_for(std::chrono::milliseconds(13), [this] {
      solver_.work();
      return solver_.searching();
    });
  }

  Go tick() override {
    elapsed_ = context().host.uptime() - start_;
    if (solver_.searching() && elapsed_ < solving_time) return {};
    Context& shared = context();
    const MenuItem done{Phrase("Done"), "check", [] { return Go{}; }};
    const std::optional<std::string>& moves = solver_.solution();
    if (!moves)
      return Go::replace(
          *this, std::make_unique<Question>(
                     shared, Phrase("No solution found"),
                     shared.tr(Phrase("It may still be solvable. Try playing it yourself.")),
                     std::vector{done}));
    draft_.begin_step();
    draft_.set_solution(*moves);
    const MenuItem show{Phrase("Show the solution"), "solve", [&shared, level = draft_.level()] {
                          return show_solution(shared, level.setup, level.solution);
                        }};
    return Go::replace(
        *this,
        std::make_unique<Question>(
            shared, Phrase("Solved!"),
            shared.tr(Phrase("The solution is stored in the level. Moves: {0}."), moves->size()),
            std::vector{done, show}));
  }

  bool is_animated() const override { return true; }

 private:
  void draw_content(const Painter& painter, Rect area) const override {
    painter.text(area.strip(0, 16),
                 painter.tr(Phrase("Positions tried: {0}"), solver_.positions_tried()));
    const int needed = draft_.level().setup.needed;
    painter.text(area.strip(20, 16),
                 painter.tr(Phrase("Electrons: {0}"),
                            fmt::format("{}/{}", solver_.most_collected(), needed)),
                 {.color = ink::pink[3]});
    draw_gauge(painter.canvas, area.strip(44, 6).inset(10, 0), elapsed_.count(),
               solving_time.count(), style::accent);
  }

  Draft& draft_;
  Solver solver_;
  std::chrono::microseconds start_;
  std::chrono::microseconds elapsed_{};
};

}  // namespace

std::unique_ptr<Screen> make_title_dialog(Context& context, Draft& draft) {
  return std::make_unique<TitleDialog>(context, draft);
}

std::unique_ptr<Screen> make_size_dialog(Context& context, Draft& draft) {
  return std::make_unique<SizeDialog>(context, draft);
}

std::unique_ptr<Screen> make_solve_dialog(Context& context, Draft& draft) {
  return std::make_unique<SolveDialog>(context, draft);
}

}  // namespace quartet::supaplex
