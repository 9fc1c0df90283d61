#include <chrono>
#include <optional>
#include <string>

#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/screens/demo_files.h"
#include "games/supaplex/screens/solve_dialog.h"
#include "gfx/shapes.h"
#include "ui/question.h"

namespace quartet::supaplex {
namespace {

constexpr std::chrono::microseconds solving_time = std::chrono::minutes(1);

class SolveDialog : public Dialog {
 public:
  SolveDialog(Context& context, Draft& draft)
      : Dialog(context, {.title = Phrase("Solving"), .width = 300, .content_height = 62},
               {{Phrase("Cancel"), "cross", [this] { return Go::close(*this); }}}),
        draft_(draft),
        solver_(adapter_for(draft.level()).make_solver(*start_level(draft.level()))),
        start_(context.host.uptime()) {}

  void on_frame(int /*subtick*/) override {
    context().work_for(std::chrono::milliseconds(13), [this] {
      solver_->work();
      return solver_->searching();
    });
  }

  Go tick() override {
    elapsed_ = context().host.uptime() - start_;
    if (solver_->searching() && elapsed_ < solving_time) return {};
    Context& shared = context();
    const MenuItem done{Phrase("Done"), "check", [] { return Go{}; }};
    const std::optional<std::string>& moves = solver_->solution();
    if (!moves)
      return Go::replace(
          *this, std::make_unique<Question>(
                     shared, Phrase("No solution found"),
                     shared.tr(Phrase("It may still be solvable. Try playing it yourself.")),
                     std::vector{done}));
    draft_.begin_step();
    draft_.set_solution(*moves);
    const MenuItem show{Phrase("Show the solution"), "solve",
                        [&shared, level = draft_.level()] { return show_solution(shared, level); }};
    return Go::replace(
        *this,
        std::make_unique<Question>(
            shared, Phrase("Solved!"),
            shared.tr(Phrase("The solution is stored in the level. Moves: {0}."), moves->size()),
            std::vector{done, show}));
  }

  Traits traits() const override {
    Traits traits = Dialog::traits();
    traits.is_animated = true;
    return traits;
  }

 private:
  void draw_content(const Painter& painter, Rect area) const override {
    painter.text(area.strip(0, 16),
                 painter.tr(Phrase("Positions tried: {0}"), solver_->positions_tried()));
    const int needed = draft_.level().setup.needed;
    painter.text(area.strip(20, 16),
                 painter.tr(Phrase("Electrons: {0}"),
                            fmt::format("{}/{}", solver_->most_collected(), needed)),
                 {.color = ink::pink[3]});
    draw_gauge(painter.canvas, area.strip(44, 6).inset(10, 0), elapsed_.count(),
               solving_time.count(), style::accent);
  }

  Draft& draft_;
  std::unique_ptr<Solver> solver_;
  std::chrono::microseconds start_;
  std::chrono::microseconds elapsed_{};
};

}  // namespace

std::unique_ptr<Screen> make_solve_dialog(Context& context, Draft& draft) {
  return std::make_unique<SolveDialog>(context, draft);
}

}  // namespace quartet::supaplex
