#include "shell/router.h"

#include <utility>

#include "run/code_text.h"
#include "shell/launcher/challenge_card.h"
#include "shell/launcher/run_list.h"
#include "shell/replays/viewer.h"
#include "shell/settings/backup_dialog.h"
#include "store/backup.h"
#include "store/replays.h"
#include "text/unicode.h"
#include "ui/file_picker.h"

namespace quartet {
namespace {

Go in_place_of_preview(const Screen& receiver, Go go) {
  if (go.opens != nullptr && receiver.traits().is_preview) go.closes = &receiver;
  return go;
}

// The unfinished run that began as these options ask: on the same level, in the same mode, and
// ranked or not. The seed and the rules count only if they are given.
std::optional<Autosave> run_started_by(const SetupOptions& setup, Storage& storage,
                                       const Game& game) {
  const Run linked = game.run_of(must(game.start(setup)));
  const Simulation& wanted = linked.simulation();
  const auto first_hash = [&](const Simulation& start) {
    return start.restart(wanted.version(), setup.seed ? std::nullopt : std::optional(default_seed))
        ->hash();
  };
  for (Autosave& saved : unfinished_runs(storage, game)) {
    const Replay& replay = saved.save.replay;
    if (saved.save.purpose.rival || replay.flags.origin != linked.flags().origin ||
        replay.rule_set != wanted.rule_set().name ||
        (setup.rules && replay.rules != wanted.version()))
      continue;
    const auto start = start_of(replay, game.rule_sets);
    if (!start || first_hash(**start) != first_hash(wanted)) continue;
    if (setup.seed) saved.save.purpose.keeps_seed = true;
    return std::move(saved);
  }
  return std::nullopt;
}

ScreenMaker menu_of(const Frontend& frontend) {
  return [&frontend](Context& context) { return frontend.main_menu(context); };
}

}  // namespace

Go Router::open_file(Screen& receiver, const Result<TextFile>& file) const {
  if (!file) return refuse_file(context_, file.error());
  if (const auto openable = check_openable(*file); !openable)
    return refuse_file(context_, openable.error());
  if (is_backup(*file)) return offer_to_restore(context_, *file);
  if (file->bytes.size() > max_stored_bytes)
    return refuse_file(context_,
                       fail("{}: the file is larger than the limit of 16 MiB", file->name).value());
  if (const auto text = text_with_code(*file)) return open_code(receiver, *text);
  if (auto go = receiver.on_input(*file)) return std::move(*go);
  return in_place_of_preview(receiver, open_level_or_replay(*file));
}

Go Router::open_level_or_replay(const TextFile& file) const {
  for (const Frontend* frontend : frontends_) {
    if (auto go = frontend->open_file(context_, file)) return std::move(*go);
  }
  const auto game = game_of_level(context_.games, file);
  if (!game) return refuse_file(context_, game.error());
  if (*game != nullptr) {
    const Frontend& frontend = frontend_of(frontends_, **game);
    return Go::open(frontend.play(context_, frontend.run_for(context_, {.level_file = file})));
  }
  if (!looks_like_json(file))
    return refuse_file(
        context_, fail("{}: this is no level, replay, backup or share code", file.name).value());
  auto replay = parse_replay(file);
  if (!replay) return refuse_file(context_, replay.error());
  auto go = open_replay(std::move(*replay));
  return go ? std::move(*go) : refuse_file(context_, pass_on(go, file.name).value());
}

Result<Go> Router::open_replay(Replay replay) const {
  return quartet::open_replay(context_.games, std::move(replay)).map([&](ReplayCursor cursor) {
    const Game& game = *must(find_game(context_.games, cursor.replay().game));
    return Go::open(make_viewer(context_, frontend_of(frontends_, game), std::move(cursor)));
  });
}

Go Router::open_code(const Screen& receiver, std::string_view text) const {
  auto challenge = Challenge::open(context_.games, text.substr(0, max_text_file_bytes));
  if (!challenge) {
    context_.notices.post(
        {context_.tr(Phrase("This cannot be opened.")), printable(context_.tr(challenge.error()))});
    return {};
  }
  const Frontend& frontend = frontend_of(frontends_, challenge->game());
  return in_place_of_preview(
      receiver, Go::open(make_challenge_card(context_, frontend, std::move(*challenge))));
}

std::vector<ScreenMaker> Router::way_to(const Destination& destination) const {
  if (destination.game == nullptr) return {};
  const Frontend& frontend = frontend_of(frontends_, *destination.game);
  if (!destination.setup.any()) {
    return {[&frontend](Context& context) {
      return frontend.has_menu ? frontend.main_menu(context) : enter_game(context, frontend);
    }};
  }
  return {menu_of(frontend), [&frontend, destination](Context& context) {
            const auto saved =
                destination.continues
                    ? run_started_by(destination.setup, context.host.storage(), frontend.game)
                    : std::nullopt;
            auto screen = saved ? continue_run(context, frontend, *saved) : nullptr;
            return screen ? std::move(screen)
                          : frontend.play(context, frontend.run_for(context, destination.setup));
          }};
}

std::vector<ScreenMaker> Router::way_back_to(const std::string& place) const {
  for (const Frontend* frontend : frontends_) {
    if (!place.starts_with(frontend->game.id())) continue;
    for (Autosave& saved : load_autosaves(context_.host.storage(), frontend->game.rule_sets).runs) {
      if (saved.file != place) continue;
      return {menu_of(*frontend), [frontend, run = std::move(saved)](Context& context) {
                return continue_run(context, *frontend, run);
              }};
    }
    return {menu_of(*frontend)};
  }
  return {};
}

}  // namespace quartet
