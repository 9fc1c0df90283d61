#include "shell/launcher/resuming.h"

#include <algorithm>
#include <utility>

#include "shell/play/play_screen.h"
#include "ui/decor.h"
#include "ui/dialog.h"

namespace quartet {
namespace {

// One of each kind. Only two copies of the program running at once can leave more.
constexpr std::size_t most_offered_runs = 3;

Phrase offer_for(const RunFlags& flags) {
  if (flags.origin == Origin::daily) return Phrase("Continue the daily run");
  return flags.began_as_practice() ? Phrase("Continue practice") : Phrase("Continue");
}

class ResumeOffer : public Dialog {
 public:
  ResumeOffer(Context& context, const Game& game, const std::vector<Autosave>& saved)
      : Dialog(context, {.title = Phrase("Continue?"), .width = 280, .content_height = 70},
               items(context, game, saved)),
        game_(game) {
    for (const Autosave& run : saved) replays_.push_back(run.save.replay);
  }

  Theme theme() const override { return game_.theme(); }

 private:
  std::vector<MenuItem> items(Context& context, const Game& game,
                              const std::vector<Autosave>& saved) {
    std::vector<MenuItem> made;
    made.reserve(saved.size() + 1);
    for (const Autosave& run : saved) {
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
    if (selected_item() >= std::ssize(replays_)) return;
    const Replay& replay = replays_[selected_item()];
    painter.text(well.strip(44, 12),
                 fmt::format("{} · {}", game_.name_of_level(replay.result.level, painter.tr),
                             duration_of(replay, game_)),
                 {.font = Font::small(), .color = style::accent});
  }

  const Game& game_;
  std::vector<Replay> replays_;
};

}  // namespace

std::vector<Autosave> autosaves_of(Context& context, const Game& game) {
  Autosaves saved = load_autosaves(context.host.storage(), game.rule_sets());
  for (const Error& error : saved.errors) context.report(error);
  return std::move(saved.runs);
}

std::unique_ptr<Screen> resume(Context& context, const Game& game, const Autosave& saved) {
  auto run = Run::load(saved.save, game.rule_sets());
  if (!run) {
    context.report(pass_on(run, saved.file).value());
    return nullptr;
  }
  std::unique_ptr<PlayScreen> screen = game.play(context, std::move(*run));
  screen->resume_from(saved.file);
  return screen;
}

std::unique_ptr<Screen> enter_game(Context& context, const Game& game) {
  if (game.has_menu()) return game.first_screen(context);
  for (const Autosave& saved : autosaves_of(context, game)) {
    if (auto screen = resume(context, game, saved)) return screen;
  }
  return game.first_screen(context);
}

std::unique_ptr<Screen> offer_game(Context& context, const Game& game) {
  std::vector<Autosave> saved =
      game.has_menu() ? autosaves_of(context, game) : std::vector<Autosave>();
  if (saved.empty()) return enter_game(context, game);
  saved.resize(std::min(saved.size(), most_offered_runs));
  return std::make_unique<ResumeOffer>(context, game, saved);
}

}  // namespace quartet
