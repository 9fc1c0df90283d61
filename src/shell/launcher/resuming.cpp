#include "shell/launcher/resuming.h"

#include <algorithm>
#include <utility>

#include "text/durations.h"
#include "ui/decor.h"
#include "ui/dialog.h"

namespace quartet {
namespace {

// One of each kind, as more can be left only by two copies of the program.
constexpr std::size_t most_offered_runs = 3;

Phrase offer_for(const Standing& standing) {
  if (standing.origin == Origin::daily) return Phrase("Continue the daily run");
  return standing.began_as_practice() ? Phrase("Continue practice") : Phrase("Continue");
}

class ResumeOffer : public Dialog {
 public:
  ResumeOffer(Context& context, const Game& game, const std::vector<KeptRun>& kept)
      : Dialog(context, {.title = Phrase("Go on?"), .width = 280, .content_height = 70},
               items(context, game, kept)),
        game_(game) {
    for (const KeptRun& run : kept) results_.push_back(run.save.replay.result);
  }

  Livery livery() const override { return game_.livery(); }

 private:
  std::vector<MenuItem> items(Context& context, const Game& game,
                              const std::vector<KeptRun>& kept) {
    std::vector<MenuItem> made;
    made.reserve(kept.size() + 1);
    for (const KeptRun& run : kept) {
      made.push_back({offer_for(run.save.replay.standing), "play", [this, &context, &game, run] {
                        auto screen = resume(context, game, run);
                        return screen ? Go::replace(*this, std::move(screen)) : Go{};
                      }});
    }
    made.push_back({Phrase("Main menu"), "list", [this, &context, &game] {
                      return Go::replace(*this, game.first_screen(context));
                    }});
    return made;
  }

  void draw_content(const Painter& painter, Rect area) const override {
    const Rect well = area.strip(0, 62);
    draw_well(painter.canvas, well);
    painter.canvas.draw_centred(game_.marquee(painter.tr.language()), well.strip(4, 36).centre());
    if (selected_item() >= std::ssize(results_)) return;
    const Status& status = results_[selected_item()];
    painter.text(well.strip(44, 12),
                 fmt::format("{} · {}", game_.name_of_level(status.level, painter.tr),
                             format_duration(status.ticks)),
                 {.font = Font::small(), .color = theme::accent});
  }

  const Game& game_;
  std::vector<Status> results_;
};

}  // namespace

std::vector<KeptRun> kept_runs_of(Context& context, const Game& game) {
  KeptRuns kept = load_kept_runs(context.host.storage(), game.id());
  for (const Error& trouble : kept.troubles) context.report(trouble);
  return std::move(kept.runs);
}

std::unique_ptr<Screen> resume(Context& context, const Game& game, const KeptRun& kept) {
  auto screen = game.resume(context, kept);
  return context.check(screen) ? std::move(*screen) : nullptr;
}

std::unique_ptr<Screen> enter_game(Context& context, const Game& game) {
  if (game.has_menu()) return game.first_screen(context);
  for (const KeptRun& kept : kept_runs_of(context, game)) {
    if (auto screen = resume(context, game, kept)) return screen;
  }
  return game.first_screen(context);
}

std::unique_ptr<Screen> offer_game(Context& context, const Game& game) {
  std::vector<KeptRun> kept =
      game.has_menu() ? kept_runs_of(context, game) : std::vector<KeptRun>();
  if (kept.empty()) return enter_game(context, game);
  kept.resize(std::min(kept.size(), most_offered_runs));
  return std::make_unique<ResumeOffer>(context, game, kept);
}

}  // namespace quartet
