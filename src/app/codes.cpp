#include "app/codes.h"

#include <filesystem>

#include "app/games.h"
#include "app/terminal.h"
#include "games/supaplex/model/conversion.h"
#include "games/supaplex/model/game.h"
#include "hosts/sdl/files.h"
#include "model/challenge.h"
#include "run/code_text.h"
#include "store/diaries.h"
#include "store/replays.h"

namespace quartet {
namespace {

Result<std::string> code_of_replay(const TextFile& file, const Request& request,
                                   std::ostream& errors) {
  // The rest of a message is for a line of text and the site's address.
  constexpr std::size_t longest_in_chat = longest_message - 100;
  const std::string& sender = request.sender;
  auto replay = parse_replay(file);
  if (!replay) return pass_on(replay);
  auto cursor = open_replay(all_games(), *replay);
  if (!cursor) return pass_on(cursor, file.name);
  check_with_progress(
      file.name, [&] { return cursor->index(); }, [&] { return cursor->percent_indexed(); });
  if (const auto mismatch = cursor->mismatch()) return fail("{}: {}", file.name, mismatch->cause);
  const RuleSets rule_sets = must(find_game(all_games(), replay->game))->rule_sets;
  if (auto whole = code_of_run(*replay, rule_sets, sender);
      whole && (request.is_whole || whole->size() <= longest_in_chat))
    return whole;
  replay->inputs.reset();
  auto claim = code_of_run(*replay, rule_sets, sender);
  if (!claim) return pass_on(claim, file.name);
  errors << "quartet: " << file.name << ": the run is too long for "
         << (request.is_whole ? "a code" : "a chat")
         << ", so this code only claims its result; the file proves it\n";
  return claim;
}

Result<std::string> code_of_level_file(const SetupOptions& source, const std::string& sender) {
  const TextFile file = source.level_file.value_or(TextFile{});
  if (auto openable = check_openable(file); !openable) return pass_on(openable);
  const auto game = game_of_level(all_games(), file);
  if (!game) return pass_on(game);
  if (*game == nullptr) return fail("{}: this is neither a replay nor a level", file.name);
  const Result<std::string> text = *game == &supaplex::game()
                                       ? supaplex::convert_levels(source, file.name + ".txt", 0)
                                             .map(&supaplex::Conversion::bytes)
                                       : decode_text(file.bytes);
  if (!text) return pass_on(text);
  auto code = code_of_level((*game)->id(), *text, sender);
  if (!code) return pass_on(code, file.name);
  return code;
}

}  // namespace

bool is_code_argument(const std::string& argument) {
  std::error_code unknown;
  return holds_code(argument) && !std::filesystem::exists(path_of(argument), unknown);
}

Result<TextFile> file_in_code(const std::string& name, std::string_view text) {
  auto sent = read_share(text);
  if (!sent) return pass_on(sent, name);
  if (const std::optional<Diary>& day = sent->day)
    return TextFile{name, print_diary(*day), /*is_from_code=*/true};
  auto challenge = Challenge::open(all_games(), std::move(*sent));
  if (!challenge) return pass_on(challenge, name);
  const Share& share = challenge->share();
  if (!share.claim) return TextFile{name, share.level, /*is_from_code=*/true};
  check_with_progress(
      name, [&] { return challenge->check(); }, [&] { return challenge->percent_checked(); });
  std::optional<Replay> replay = challenge->replay();
  if (!replay || !replay->inputs)
    return fail("{}: it only claims a result, and has no inputs to replay", name);
  // The game may have ended before the tick that is claimed.
  while (replay->inputs->length() < share.claim->result.ticks)
    replay->inputs->add(no_input, [hash = replay->hash] { return hash; });
  replay->result = share.claim->result;
  replay->seal = seal_of(*replay);
  return TextFile{name, print_replay(*replay), /*is_from_code=*/true};
}

Result<> run_share(const Request& request, std::ostream& out, std::ostream& errors) {
  const auto source = with_level_file(request.setup, request.files.front());
  if (!source) return pass_on(source);
  const TextFile file = source->level_file.value_or(TextFile{});
  const bool is_replay = looks_like_json(file) && !supaplex::game().resembles_level_data(file);
  const auto code = is_replay ? code_of_replay(file, request, errors)
                              : code_of_level_file(*source, request.sender);
  return code.map([&](const std::string& text) { out << text << '\n'; });
}

}  // namespace quartet
