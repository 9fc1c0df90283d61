#include "shell/common/frontend.h"
#include "model/daily.h"

#include <algorithm>
#include <utility>

namespace quartet {

Run Frontend::run_for(Context& context, const SetupOptions& options) const {
  if (options.daily) return event_run(context.host, game, *options.daily);
  SetupOptions seeded = options;
  if (!seeded.seed) seeded.seed = fresh_seed(context.host);
  Run run = game.run_of(must(game.start(seeded)));
  run.purpose().keeps_seed = options.seed.has_value();
  return run;
}

const Frontend& frontend_of(Frontends frontends, const Game& game) {
  return **std::ranges::find(frontends, &game, [](const Frontend* each) { return &each->game; });
}

std::unique_ptr<Screen> continue_run(Context& context, const Frontend& frontend,
                                     const Autosave& saved) {
  auto kept = resume(context.host.storage(), frontend.game, saved);
  return context.check(kept) ? frontend.play(context, std::move(*kept)) : nullptr;
}

Sprite picture_of(const Frontend& frontend, const Simulation& simulation, Size size,
                  const Translator& tr) {
  const std::unique_ptr<GameView> view = frontend.make_view(simulation);
  view->cut_to(simulation);
  Canvas canvas(frontend.view_size.wide);
  view->draw(Painter{canvas, tr}.with_theme(frontend.theme), canvas.bounds(), simulation, 1);
  Canvas cropped(frontend.pictured_part.size());
  cropped.draw(canvas, Point{} - frontend.pictured_part.corner());
  return resized(cropped, size);
}

std::vector<const Game*> games_of(Frontends frontends) {
  std::vector<const Game*> games;
  for (const Frontend* frontend : frontends) games.push_back(&frontend->game);
  return games;
}

}  // namespace quartet
