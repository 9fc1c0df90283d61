#include "model/game.h"

#include <fmt/ranges.h>

#include <ranges>

#include "model/daily.h"
#include "model/table_record.h"
#include "store/replays.h"
#include "text/durations.h"
#include "text/unicode.h"

namespace quartet {
namespace {

int count_level_lines(const Game& game, const TextFile& file) {
  if (game.resembles_level_data(file)) return 1;
  const std::string text = decode_text(file.bytes.substr(0, max_text_file_bytes)).value_or("");
  if (text.find('\0') != std::string::npos || looks_like_json(file)) return 0;
  int count = 0;
  for (std::string_view rest = text; !rest.empty();)
    count += game.resembles_level_line(next_line(rest)) ? 1 : 0;
  return count;
}

}  // namespace

// The uptime tells apart two runs that begin within one second.
std::uint32_t fresh_seed(const Host& host) {
  return static_cast<std::uint32_t>(host.now() + host.uptime().count());
}

std::string level_name(int level, const Translator& tr) {
  return level == 0 ? tr(Phrase("Custom level")) : tr(Phrase("Level {0}"), level);
}

Result<SimulationPtr> Game::start(const SetupOptions& options) const {
  if (!options.daily) return deal(options);
  SetupOptions others = options;
  others.daily.reset();
  if (others.any())
    return fail("--daily: the day decides the whole setup; leave out the other options");
  return start_event(*this, *options.daily);
}

bool Game::is_standard(const Simulation& start, RunFlags flags) const {
  const DailyEvent* const event = event_of(start);
  if (event == nullptr) return deals(start, flags);
  return flags.began_as_practice() || flags.day == event->day;
}

std::shared_ptr<Record> Game::make_record(const EndedRun& ended) const {
  ScoreBoard board = board_of(ended.run.simulation());
  if (ended.replay.flags.origin == Origin::daily) board = daily_board(board);
  board.table.rules = ended.replay.rules;
  return std::make_shared<TableRecord>(std::move(board), ended.replay, ended.id);
}

Result<const Game*> find_game(Games games, std::string_view id) {
  std::vector<std::string_view> ids;
  for (const Game* game : games) {
    if (game->id() == id) return game;
    ids.push_back(game->id());
  }
  return fail("there is no game {}; the games are: {}", quote(id), fmt::join(ids, ", "));
}

Result<const Game*> game_of_level(Games games, const TextFile& file) {
  Result<const Game*> refusal = nullptr;
  int most_lines = 0;
  for (const Game* game : games) {
    if (!game->takes(Option::level_file)) continue;
    const auto started = game->start({.level_file = file});
    if (started) return game;
    if (const int lines = count_level_lines(*game, file); lines > most_lines) {
      most_lines = lines;
      refusal = pass_on(started);
    }
  }
  return refusal;
}

Result<ReplayCursor> open_replay(Games games, Replay replay) {
  return find_game(games, replay.game).and_then([&](const Game* game) {
    return ReplayCursor::open(std::move(replay), game->rule_sets);
  });
}

}  // namespace quartet
