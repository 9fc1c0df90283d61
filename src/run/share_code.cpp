#include "run/share_code.h"

#include "run/code_text.h"
#include "text/base64.h"
#include "text/json.h"
#include "text/unicode.h"

namespace quartet {
namespace {

constexpr std::size_t longest_sender = 24;  // characters

std::string one_line(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Result<std::string> name_in(const Json& json) {
  std::string name;
  if (auto read = read_json(member(json, "by"), name); !read) return pass_on(read, "by");
  return printable(encode_utf8(decode_utf8(name).substr(0, longest_sender)));
}

// Leaves out each member that the rules fill in by themselves, such as their tuning. Leaving out
// one may make another needless, so it then starts again.
Json abridged(const Json& setup, const RuleSet& rules, int version) {
  Json kept = setup;
  for (auto item = kept.begin(); item != kept.end();) {
    Json shorter = kept;
    shorter.erase(item.key());
    const auto started = rules.start_abridged(shorter, version);
    const bool is_needless = started && *(*started)->setup_json() == setup;
    if (is_needless) kept = std::move(shorter);
    item = is_needless ? kept.begin() : std::next(item);
  }
  return kept;
}

Result<> read_shared_run(Share& share, const Json& json, const CodeContents& code) {
  Json run = json["run"];
  if (!run.is_object()) return fail("run: missing");
  run.update({{"hash", ""}, {"seal", ""}, {"inputs", nullptr}});
  auto claim = replay_from_json(run);
  if (!claim) return pass_on(claim);
  const Ticks length = claim->result.ticks;
  share.game = claim->game;
  share.claim = std::move(*claim);
  if (json.contains("answers")) {
    const auto answered = result_from_json(json["answers"]);
    if (!answered) return pass_on(answered, "answers");
    share.answers = {name_in(json["answers"]).value_or(""), *answered};
  }
  if (code.inputs.empty()) return {};
  if (length > longest_shared_run) return fail("the run is too long for a code");
  const auto unpack = code.version == 1 ? unpack_inputs_v1 : unpack_inputs;
  return unpack(code.inputs.front(), length).map([&](InputCodes codes) {
    share.inputs = std::move(codes);
  });
}

Result<> read_shared_level(Share& share, const Json& json) {
  if (auto read = read_json(member(json, "game"), share.game); !read) return pass_on(read, "game");
  if (auto read = read_json(member(json, "level"), share.level); !read)
    return pass_on(read, "level");
  return {};
}

Result<Share> read_shared_day(const std::string& sender, const Json& json,
                              const CodeContents& code) {
  constexpr std::size_t most_tries = 8;
  Diary day{.name = sender};
  std::vector<TryClaim> claims;
  if (auto read = read_json(member(json, "id"), day.id); !read) return pass_on(read, "id");
  if (auto read = read_json(json["tries"], claims); !read) return pass_on(read, "tries");
  if (claims.empty() || claims.size() > most_tries || claims.size() != code.inputs.size() ||
      claims.front().day != claims.back().day)
    return fail("tries: expected those of one day");
  for (std::size_t index = 0; index < claims.size(); ++index)
    day.tries.push_back({claims[index], 0, false, to_base64(code.inputs[index])});
  return check_diary(day).map([&] { return Share{.day = day}; });
}

}  // namespace

Result<std::string> code_of_run(const Replay& replay, RuleSets rule_sets, const std::string& sender,
                                const std::optional<NamedResult>& answers) {
  const auto rules = rule_set_of(replay, rule_sets);
  if (!rules) return pass_on(rules);
  if (replay.inputs && replay.result.ticks > longest_shared_run)
    return fail("the run is too long for a code");
  Json run = replay_to_json(replay);
  for (const char* name : {"inputs", "hash", "seal"}) run.erase(name);
  run["setup"] = abridged(*replay.setup, **rules, replay.rules);
  Json json{{"by", sender}, {"run", std::move(run)}};
  if (answers) {
    json["answers"] = result_to_json(answers->result);
    json["answers"]["by"] = answers->name;
  }
  CodeContents code{one_line(json)};
  if (replay.inputs) code.inputs.push_back(pack_inputs(*replay.inputs));
  return wrap_in_code(code);
}

Result<std::string> code_of_level(std::string_view game, const std::string& text,
                                  const std::string& sender) {
  return wrap_in_code({one_line({{"by", sender}, {"game", std::string(game)}, {"level", text}})});
}

Result<std::string> code_of_day(const Diary& day) {
  const std::vector<TryClaim> claims(day.tries.begin(), day.tries.end());
  CodeContents code{one_line({{"by", day.name}, {"id", day.id}, {"tries", json_of(claims)}})};
  for (const DailyTry& each : day.tries) code.inputs.push_back(from_base64(each.inputs));
  return wrap_in_code(code);
}

Result<Share> read_share(std::string_view text) {
  const auto code = unwrap_code(text);
  if (!code) return pass_on(code);
  const auto json = parse_json(code->header);
  if (!json) return pass_on(json);
  const auto sender = name_in(*json);
  if (!sender) return pass_on(sender);
  if (json->contains("tries")) return read_shared_day(*sender, *json, *code);

  Share share{.sender = *sender};
  const Result<> read = json->contains("run") ? read_shared_run(share, *json, *code)
                                              : read_shared_level(share, *json);
  return read.map([&] { return std::move(share); });
}

Result<SimulationPtr> start_of_claim(const Replay& claim, RuleSets rule_sets) {
  return rule_set_of(claim, rule_sets).and_then([&](const RuleSet* found) {
    return found->start_abridged(*claim.setup, claim.rules);
  });
}

}  // namespace quartet
