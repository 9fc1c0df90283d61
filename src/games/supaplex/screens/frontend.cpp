#include "games/supaplex/screens/frontend.h"

#include <memory>
#include <utility>

#include "games/supaplex/editor/import_export.h"
#include "games/supaplex/levels/level_set.h"
#include "games/supaplex/model/causes.h"
#include "games/supaplex/model/conversion.h"
#include "games/supaplex/model/game.h"
#include "games/supaplex/screens/attract_mode.h"
#include "games/supaplex/screens/controls.h"
#include "games/supaplex/screens/editor_screen.h"
#include "games/supaplex/screens/level_menu.h"
#include "games/supaplex/screens/level_screen.h"
#include "games/supaplex/screens/my_levels_menu.h"
#include "games/supaplex/screens/pack_menu.h"
#include "games/supaplex/screens/packs_menu.h"
#include "games/supaplex/screens/title_screen.h"
#include "games/supaplex/view/view.h"
#include "shell/replays/viewer.h"
#include "ui/file_picker.h"

namespace quartet::supaplex {
namespace {

class SupaplexFrontend : public Frontend {
 public:
  SupaplexFrontend()
      : Frontend({.game = supaplex::game(),
                  .theme = View::theme,
                  .control_sets = {{Phrase("Supaplex"), "gamepad", Controls::bindings()},
                                   {Phrase("Level menu"), "list", level_menu_bindings()},
                                   {Phrase("Level packs"), "folder", pack_bindings()},
                                   {Phrase("My levels"), "folder", my_levels_bindings()},
                                   {Phrase("Level editor"), "pencil", editor_bindings()}},
                  .view_size = least_view_size}) {}

  const Sprite& marquee(Language /*language*/) const override { return sign("marquee"); }
  std::unique_ptr<AttractMode> attract_mode() const override { return make_attract_mode(); }
  std::unique_ptr<GameView> make_view(const Simulation& simulation) const override {
    return std::make_unique<View>(simulation);
  }

  std::unique_ptr<Screen> main_menu(Context& context) const override {
    return make_title_screen(context);
  }
  std::unique_ptr<Screen> play(Context& context, KeptRun kept) const override {
    return make_level_screen(context, std::move(kept));
  }

  std::optional<Phrase> cause_of_loss(const Run& lost) const override {
    return cause_of_death(lost);
  }

  Run run_for(Context& context, const SetupOptions& options) const override {
    const std::optional<TextFile>& file = file_in(options);
    if (file && is_level_data(*file))
      return run_from_classic_file(context, *file, companion_in(options), options.level);
    Run run = Frontend::run_for(context, options);
    if (file) run.purpose().level_file = *file;
    return run;
  }
  // An old-style demo has no level of its own, and is watched on one from the imported packs.
  std::optional<Go> open_file(Context& context, const TextFile& file) const override {
    if (!is_old_demo(file)) return std::nullopt;
    auto demo = import_pack(context.host.storage(), file).and_then([&](const Pack& pack) {
      return replay_of(pack.levels.front(), context.host.now());
    });
    return demo ? watch(context, *this, std::move(*demo)) : refuse_file(context, demo.error());
  }
  void keep_level(Context& context, const TextFile& file) const override {
    import_level(context, file);
  }
};

}  // namespace

const Frontend& frontend() {
  static const SupaplexFrontend shown;
  return shown;
}

}  // namespace quartet::supaplex
