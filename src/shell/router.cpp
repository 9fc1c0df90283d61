#include "shell/router.h"

#include <fmt/ranges.h>

#include <map>
#include <ranges>

#include <utility>

#include "model/daily.h"
#include "run/code_text.h"
#include "shell/common/names.h"
#include "shell/launcher/challenge_card.h"
#include "shell/launcher/daily_screen.h"
#include "shell/launcher/run_list.h"
#include "shell/replays/viewer.h"
#include "shell/settings/backup_dialog.h"
#include "store/backup.h"
#include "store/diaries.h"
#include "store/replays.h"
#include "text/durations.h"
#include "text/unicode.h"
#include "text/zip.h"
#include "ui/file_picker.h"

namespace quartet {
namespace {

Go in_place_of_preview(const Screen& receiver, Go go) {
  if (go.opens != nullptr && receiver.traits().is_preview) go.closes = &receiver;
  return go;
}

// The days in a text, as when a whole chat is pasted. The player is told of a code that is broken.
std::vector<Diary> days_in(Context& context, std::string_view text) {
  constexpr std::size_t most_codes = 20;
  std::vector<Diary> days;
  for (const std::string& code : codes_in(text, most_codes)) {
    const auto share = read_share(code);
    if (!share) {
      context.notices.post({context.tr(Phrase("One message cannot be opened.")),
                            printable(context.tr(share.error()))});
    } else if (const std::optional<Diary>& day = share->day) {
      days.push_back(*day);
    }
  }
  return days;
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

// Starting an event afresh would be a second first try.
std::optional<Autosave> run_to_continue(const Destination& destination, Storage& storage) {
  const auto& [game, setup, continues] = destination;
  if (setup.daily) return unfinished_event(storage, *game, *setup.daily);
  return continues ? run_started_by(setup, storage, *game) : std::nullopt;
}

}  // namespace

Go Router::open_file(Screen& receiver, const Result<TextFile>& file) const {
  if (!file) return refuse_file(context_, file.error());
  if (is_zip(file->bytes)) return open_collection(receiver, {lazy_file_of(*file)});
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

std::optional<std::vector<Result<TextFile>>> Router::read_unless_collection(
    const LazyFiles& files) const {
  constexpr std::size_t most_opened_in_turn = 100;
  if (files.empty() || files.size() > most_opened_in_turn) return std::nullopt;

  std::vector<Result<TextFile>> read;
  for (const LazyFile& lazy : files) {
    if (!lazy.is_named) return std::nullopt;
    const Result<TextFile>& file = read.emplace_back(read_whole(lazy));
    if (!file) continue;
    const auto is_its_level = [&](const Game* game) { return game->resembles_level_data(*file); };
    if (is_zip(file->bytes) ||
        (files.size() > 1 && std::ranges::any_of(context_.games, is_its_level)))
      return std::nullopt;
  }
  return read;
}

Go Router::open_collection(Screen& receiver, const LazyFiles& files) const {
  if (auto go = receiver.on_input(files)) return std::move(*go);
  for (const Frontend* frontend : frontends_) {
    if (auto go = frontend->open_collection(context_, files))
      return in_place_of_preview(receiver, std::move(*go));
  }
  return {};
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

Result<Go> Router::open_replay(Replay replay, std::vector<std::string> signature) const {
  return quartet::open_replay(context_.games, std::move(replay)).map([&](ReplayCursor cursor) {
    const Game& game = *must(find_game(context_.games, cursor.replay().game));
    return Go::open(make_viewer(context_, frontend_of(frontends_, game), std::move(cursor), {},
                                {.signature = std::move(signature)}));
  });
}

Go Router::open_code(const Screen& receiver, std::string_view text) const {
  text = text.substr(0, max_text_file_bytes);
  auto screen = read_share(text).and_then([&](Share share) {
    if (!share.day) return open_challenge(std::move(share));
    const std::vector<Diary> days = days_in(context_, text);
    return open_days(days.empty() ? std::vector{*share.day} : days);
  });
  if (screen) return in_place_of_preview(receiver, Go::open(std::move(*screen)));
  context_.notices.post(
      {context_.tr(Phrase("This cannot be opened.")), printable(context_.tr(screen.error()))});
  return {};
}

Result<std::unique_ptr<Screen>> Router::open_challenge(Share sent) const {
  return Challenge::open(context_.games, std::move(sent)).map([&](Challenge challenge) {
    const Frontend& frontend = frontend_of(frontends_, challenge.game());
    return make_challenge_card(context_, frontend, std::move(challenge));
  });
}

Result<std::unique_ptr<Screen>> Router::open_days(const std::vector<Diary>& days) const {
  const Translator& tr = context_.tr;
  Storage& storage = context_.host.storage();
  const Diary own = load_own_diary(storage).value_or(Diary{});
  std::map<std::string, std::string> names;  // By id.
  for (const Diary& sent : days) {
    const auto checked = check_day(sent, context_.games);
    if (!checked) return pass_on(checked);
    context_.store(fmt::format("{} {}", sent.id, sent.tries.front().day),
                   [&storage, kept = *checked] { return keep_tries(storage, kept); });
    names[sent.id] =
        sent.id == own.id ? tr(Phrase("You")) : name_or(sent.name, Phrase("A friend"), tr);
  }
  const int day = days.back().tries.front().day;
  context_.notices.post(
      {tr(Phrase("From: {0}"), fmt::format("{}", fmt::join(std::views::values(names), ", "))),
       format_day(day), /*is_good=*/true});
  // Whoever did not play on the link's day has nothing to compare, and wants today's events.
  const bool has_played = !own.tries_on(day).empty();
  return make_screen_of_day(context_, frontends_, has_played ? day : today(context_.host));
}

// Leaving a daily event leads to the day's others.
ScreenMaker Router::menu_under(const Frontend& frontend, bool is_event) const {
  if (is_event)
    return [all = frontends_](Context& context) { return make_daily_screen(context, all); };
  return [&frontend](Context& context) { return frontend.main_menu(context); };
}

std::vector<ScreenMaker> Router::way_to(const Destination& destination) const {
  if (destination.game == nullptr) return {};
  const Frontend& frontend = frontend_of(frontends_, *destination.game);
  if (!destination.setup.any()) {
    return {[&frontend](Context& context) {
      return frontend.has_menu ? frontend.main_menu(context) : enter_game(context, frontend);
    }};
  }
  return {menu_under(frontend, destination.setup.daily.has_value()),
          [&frontend, destination](Context& context) {
            const auto saved = run_to_continue(destination, context.host.storage());
            auto screen = saved ? continue_run(context, frontend, *saved) : nullptr;
            return screen ? std::move(screen)
                          : frontend.play(context, frontend.run_for(context, destination.setup));
          }};
}

std::vector<ScreenMaker> Router::way_back_to(const std::string& place) const {
  if (place == daily_place) return {menu_under(*frontends_.front(), /*is_event=*/true)};
  for (const Frontend* frontend : frontends_) {
    if (!place.starts_with(frontend->game.id())) continue;
    for (Autosave& saved : load_autosaves(context_.host.storage(), frontend->game.rule_sets).runs) {
      if (saved.file != place) continue;
      const ScreenMaker menu = menu_under(*frontend, is_event(saved.save.replay));
      return {menu, [frontend, run = std::move(saved)](Context& context) {
                return continue_run(context, *frontend, run);
              }};
    }
    return {menu_under(*frontend, /*is_event=*/false)};
  }
  return {};
}

}  // namespace quartet
