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

Phrase offer_for(const RunFlags& flags) {
  if (flags.origin == Origin::daily) return Phrase("Continue the daily run");
  return flags.began_as_practice() ? Phrase("Continue practice") : Phrase("Continue");
}

class ResumeOffer : public Dialog {
 public:
  ResumeOffer(Context& context, const Game& game, const std::vector<Autosave>& kept)
      : Dialog(context, {.title = Phrase("Go on?"), .width = 280, .content_height = 70},
               items(context, game, kept)),
        game_(game) {
    for (const Autosave& run : kept) results_.push_back(run.save.replay.result);
  }

  Theme theme() const override { return game_.theme(); }

 private:
  std::vector<MenuItem> items(Context& context, const Game& game,
                              const std::vector<Autosave>& kept) {
    std::vector<MenuItem> made;
    made.reserve(kept.size() + 1);
    for (const Autosave& run : kept) {
      made.push_back({offer_for(run.save.replay.flags), "play", [this, &context, &game, run] {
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
                 {.font = Font::small(), .color = style::accent});
  }

  const Game& game_;
  std::vector<Status> results_;
};

}  // namespace

std::vector<Autosave> autosaves_of(Context& context, const Game& game) {
  Autosaves kept = load_autosaves(context.host.storage(), game.id());
  for (const Error& trouble : kept.troubles) context.report(trouble);
  return std::move(kept.runs);
}

std::unique_ptr<Screen> resume(Context& context, const Game& game, const Autosave& kept) {
  auto screen = game.resume(context, kept);
  return context.check(screen) ? std::move(*screen) : nullptr;
}

std::unique_ptr<Screen> enter_game(Context& context, const Game& game) {
  if (game.has_menu()) return game.first_screen(context);
  for (const Autosave& kept : autosaves_of(context, game)) {
    if (auto screen = resume(context, game, kept)) return screen;
  }
  return game.first_screen(context);
}

std::unique_ptr<Screen> offer_game(Context& context, const Game& game) {
  std::vector<Autosave> kept =
      game.has_menu() ? autosaves_of(context, game) : std::vector<Autosave>();
  if (kept.empty()) return enter_game(context, game);
  kept.resize(std::min(kept.size(), most_offered_runs));
  return std::make_unique<ResumeOffer>(context, game, kept);
}

}  // namespace quartet
