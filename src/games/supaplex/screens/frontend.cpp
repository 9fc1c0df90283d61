#include "games/supaplex/screens/frontend.h"

#include <memory>
#include <utility>

#include "games/supaplex/editor/import_export.h"
#include "games/supaplex/levels/level_set.h"
#include "games/supaplex/model/causes.h"
#include "games/supaplex/model/game.h"
#include "games/supaplex/screens/attract_mode.h"
#include "games/supaplex/screens/controls.h"
#include "games/supaplex/screens/demo_files.h"
#include "games/supaplex/screens/editor_screen.h"
#include "games/supaplex/screens/frame_screen.h"
#include "games/supaplex/screens/importing.h"
#include "games/supaplex/screens/level_menu.h"
#include "games/supaplex/screens/level_screen.h"
#include "games/supaplex/screens/my_levels_menu.h"
#include "games/supaplex/screens/pack_menu.h"
#include "games/supaplex/screens/packs_menu.h"
#include "games/supaplex/screens/set_menu.h"
#include "games/supaplex/screens/title_screen.h"
#include "games/supaplex/view/view.h"
#include "shell/sharing/sending.h"
#include "ui/question.h"

namespace quartet::supaplex {
namespace {

class SupaplexFrontend : public Frontend {
 public:
  SupaplexFrontend()
      : Frontend({.game = supaplex::game(),
                  .theme = View::theme,
                  .control_sets = {{Phrase("Supaplex"), "gamepad", Controls::bindings()},
                                   {Phrase("Level menu"), "list", level_menu_bindings()},
                                   {Phrase("Frame by frame"), "step_on", frame_bindings()},
                                   {Phrase("Level packs"), "folder", library_bindings()},
                                   {Phrase("A pack's levels"), "list", pack_bindings()},
                                   {Phrase("My set"), "star", set_bindings()},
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
  std::optional<Go> open_file(Context& context, const TextFile& file) const override {
    if (set_of_player_list(file).empty()) return open_demo_file(context, file);
    return open_collection(context, {lazy_file_of(file)});
  }

  std::optional<Go> open_collection(Context& context, const LazyFiles& files) const override {
    std::unique_ptr<Screen> packs = make_packs_menu(context);
    Go go = packs->on_input(files).value_or(Go{});
    if (go.opens != nullptr) go.opens_under = std::move(packs);
    return go;
  }

  bool can_step_through(const Replay& replay) const override { return !is_event(replay); }
  std::string keys_in(const Simulation& simulation, InputCode input,
                      const Translator& tr) const override {
    return name_of(adapter_for(simulation).wish_in(input), tr);
  }
  Go step_through(Context& context, const ReplayCursor& cursor) const override {
    return supaplex::step_through(context, cursor);
  }

  std::optional<Go> export_run(Context& context, const ReplayCursor& cursor,
                               const std::vector<std::string>& signature) const override {
    if (!is_classic(cursor.simulation())) return std::nullopt;
    const auto as_demo = [&context, cursor, signature] {
      export_run_as_demo(context, whole_run_of(cursor), signature);
      return Go{};
    };
    const auto as_replay = [&context, replay = cursor.replay()] {
      export_replay(context, replay);
      return Go{};
    };
    return Go::open(
        std::make_unique<Question>(context, Phrase("Export a file"),
                                   context.tr(Phrase("A demo plays in the original game too.")),
                                   std::vector<MenuItem>{{Phrase("A demo (SP)"), "file", as_demo},
                                                         {Phrase("A replay"), "film", as_replay},
                                                         cancel_item()}));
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
